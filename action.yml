name: splitlint
description: Find data leakage in machine-learning code, and annotate the pull request.
branding:
  icon: scissors
  color: blue

inputs:
  paths:
    description: Files and folders to check, one per line.
    default: "."
  since:
    description: >-
      Report only leaks introduced since this git ref. `auto` takes the base of the pull request, merge group or push.
      The checkout must hold that commit.
    default: ""
  baseline:
    description: A baseline file, whose findings are not reported.
    default: ""
  args:
    description: More options for `splitlint check`, split at white space. Quotes and globs are not expanded.
    default: ""
  sarif-file:
    description: Also write SARIF to this file.
    default: ""
  upload-sarif:
    description: Set to `true` to upload SARIF to code scanning. Needs `security-events` write and `actions` read.
    default: "false"
  category:
    description: The category of the upload. Two uploads for one commit need different ones.
    default: splitlint
  working-directory:
    description: The folder to run in, such as the `path` of the checkout. The other inputs' paths start there.
    default: "."
  python-version:
    description: The Python that runs splitlint. It need not match your project's, and stays off the PATH.
    default: "3.13"

outputs:
  exit-code:
    description: 0 when clean, 1 on findings, 2 when the check itself failed.
    value: ${{ steps.check.outputs.exit-code }}

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: ${{ inputs.python-version }}
        update-environment: false

    # With -I, Python imports nothing from the checkout, which a pull request controls.
    - id: install
      name: Install splitlint
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -I -m venv "$RUNNER_TEMP/splitlint"
        python="$RUNNER_TEMP/splitlint/bin/python"
        [ -e "$python" ] || python="$RUNNER_TEMP/splitlint/Scripts/python.exe"
        "$python" -I -m pip install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH"
        echo "python=$python" >> "$GITHUB_OUTPUT"

    - id: check
      name: Check for leaks
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        PYTHON: ${{ steps.install.outputs.python }}
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_SINCE: ${{ inputs.since }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_SARIF_FILE: ${{ inputs.sarif-file }}
        INPUT_UPLOAD_SARIF: ${{ inputs.upload-sarif }}
      run: |
        options=(--output-format github --report markdown "$GITHUB_STEP_SUMMARY")
        since=
        [ -z "$INPUT_SINCE" ] || since=$("$PYTHON" -I -X utf8 -m splitlint.since.github "$INPUT_SINCE")
        [ -z "$since" ] || options+=(--since "$since")
        [ -z "$INPUT_BASELINE" ] || options+=(--baseline "$INPUT_BASELINE")
        [ -z "$INPUT_SARIF_FILE" ] || options+=(--report sarif "$INPUT_SARIF_FILE")
        upload="$RUNNER_TEMP/splitlint.sarif"
        rm -f "$upload"
        [ "$INPUT_UPLOAD_SARIF" != true ] || options+=(--report sarif "$upload")
        set -f
        for word in $INPUT_ARGS; do options+=("$word"); done
        options+=(--)
        while IFS= read -r path; do
          [ -z "$path" ] || options+=("$path")
        done <<< "$INPUT_PATHS"

        status=0
        "$PYTHON" -I -X utf8 -m splitlint check "${options[@]}" || status=$?
        echo "exit-code=$status" >> "$GITHUB_OUTPUT"
        echo "checkout=$(git rev-parse --show-toplevel 2> /dev/null || pwd)" >> "$GITHUB_OUTPUT"
        # An incomplete report would close alerts that still stand.
        if [ "$status" -le 1 ] && [ -f "$upload" ]; then echo "upload=$upload" >> "$GITHUB_OUTPUT"; fi
        exit "$status"

    - name: Upload SARIF
      if: ${{ !cancelled() && steps.check.outputs.upload != '' }}
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ steps.check.outputs.upload }}
        category: ${{ inputs.category }}
        checkout_path: ${{ steps.check.outputs.checkout }}
