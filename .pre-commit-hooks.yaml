- id: splitlint
  name: splitlint
  description: Find data leakage in machine-learning scripts and notebooks.
  entry: splitlint check --force-exclude
  language: python
  # pre-commit has no type for every kind of notebook. splitlint passes over the plain Markdown among these files,
  # and over those without a suffix that are not Python scripts. A settings file stands for the code that reads it.
  files: (?i)(\.(py|ipynb|qmd|rmd|md|ya?ml|json|toml)|(^|/)[^./]+)$
  # splitlint uses all cores by itself, and parses a shared module once.
  require_serial: true
  minimum_pre_commit_version: "2.9.2"
