name: umpire verify
description: Checks a repository's problem packages with the umpire that this action is pinned to.
inputs:
  arguments:
    description: What follows `umpire verify`, quoted as in a shell.
    default: --strict .
  packages:
    description: The Debian packages of the languages that the solutions use.
    default: g++ python3 default-jdk-headless
  working-directory:
    description: The folder to look for packages in.
    default: .
runs:
  using: composite
  steps:
    - id: version
      shell: bash
      run: echo "key=$("$GITHUB_ACTION_PATH/install" key)" >>"$GITHUB_OUTPUT"
    - id: program
      uses: actions/cache/restore@v4
      with:
        path: ~/.umpire
        key: umpire-program-${{ steps.version.outputs.key }}
    - shell: bash
      env:
        PACKAGES: ${{ inputs.packages }}
        RELEASE: ${{ github.server_url }}/${{ github.action_repository }}/releases/download/${{ github.action_ref }}
      run: |
        "$GITHUB_ACTION_PATH/install" into ~/.umpire "$PACKAGES" "$RELEASE"
        echo ~/.umpire/bin >>"$GITHUB_PATH"
    # Saved at once, since a job whose check fails would not save it.
    - if: steps.program.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ~/.umpire
        key: umpire-program-${{ steps.version.outputs.key }}
    - id: builds
      uses: actions/cache/restore@v4
      with:
        path: ~/.cache/umpire
        key: umpire-builds-${{ steps.version.outputs.key }}-${{ github.job }}-${{ github.sha }}
        restore-keys: umpire-builds-${{ steps.version.outputs.key }}-
    - shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        ARGUMENTS: ${{ inputs.arguments }}
      run: |
        mapfile -d '' words < <(xargs -r printf '%s\0' <<<"$ARGUMENTS")
        wait $!
        umpire verify "${words[@]}"
    - if: always() && steps.builds.outcome == 'success' && steps.builds.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ~/.cache/umpire
        key: ${{ steps.builds.outputs.cache-primary-key }}
