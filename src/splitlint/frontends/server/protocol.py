"""Notes and actions in the protocol's types, as far as the editor can show them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from lsprotocol import types

from splitlint.frontends.server.messages import Action, Note, Region
from splitlint.frontends.server.rule_links import rule_link

_SEVERITIES = {
    "error": types.DiagnosticSeverity.Error,
    "warning": types.DiagnosticSeverity.Warning,
    "note": types.DiagnosticSeverity.Information,
}


def supports(client: types.ClientCapabilities, capability: str) -> bool | None:
    """What the editor says about a dotted capability, or `None` if it says nothing."""
    value: Any = client
    for name in capability.split("."):
        value = getattr(value, name, None)
    return None if value is None else bool(value)


def diagnostic(note: Note, client: types.ClientCapabilities) -> types.Diagnostic:
    result = types.Diagnostic(
        range=_range(note.region),
        message=note.message,
        severity=_SEVERITIES[note.severity],
        code=note.code,
        source="splitlint",
    )
    if link := rule_link(note.code):
        result.code_description = types.CodeDescription(link)
    if note.related and supports(client, "text_document.publish_diagnostics.related_information") is not False:
        result.related_information = [
            types.DiagnosticRelatedInformation(types.Location(region.uri, _range(region)), message)
            for region, message in note.related
        ]
    return result


def code_action(action: Action, versions: Mapping[str, int], client: types.ClientCapabilities) -> types.CodeAction:
    changes: dict[str, list[types.TextEdit]] = {}
    for region, text in action.edits:
        changes.setdefault(region.uri, []).append(types.TextEdit(_range(region), text))
    if supports(client, "workspace.workspace_edit.document_changes"):
        edit = types.WorkspaceEdit(
            document_changes=[
                types.TextDocumentEdit(types.OptionalVersionedTextDocumentIdentifier(uri, versions.get(uri)), edits)
                for uri, edits in changes.items()
            ]
        )
    else:
        edit = types.WorkspaceEdit(changes=dict(changes))
    return types.CodeAction(
        title=action.title,
        kind=types.CodeActionKind.QuickFix,
        diagnostics=[diagnostic(action.note, client)],
        is_preferred=action.preferred,
        edit=edit,
    )


def region(uri: str, where: types.Range) -> Region:
    return Region(uri, (where.start.line, where.start.character), (where.end.line, where.end.character))


def _range(region: Region) -> types.Range:
    return types.Range(types.Position(*region.start), types.Position(*region.end))
