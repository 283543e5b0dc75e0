"""From files and folders to `AuditData`."""
