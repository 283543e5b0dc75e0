"""Every guess from a name or from source text. Flow decides everything else."""
