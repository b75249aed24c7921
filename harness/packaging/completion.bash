# Completion for bash; zsh can load it through bashcompinit. Commands and flags are read from --help.

_umpire() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words='' command=()
  ((COMP_CWORD > 1)) && command=("${COMP_WORDS[1]}")
  ((COMP_CWORD > 2)) && [[ ${command[0]} =~ ^(practice|library)$ ]] && command+=("${COMP_WORDS[2]}")
  if [[ $current == -* ]]; then
    words=$("$1" "${command[@]}" --help 2>/dev/null | grep -oE '^  (-[a-z],)?--[a-z-]+' | grep -oE -- '--.*')
  elif ((COMP_CWORD == 1)) || [[ $COMP_CWORD == 2 && $previous =~ ^(practice|library)$ ]]; then
    words=$("$1" "${command[@]}" --help | sed -n '/^Subcommands:/,/^$/s/^  \([a-z]*\) .*/\1/p')
  else
    case $previous in
      --isolation) words='auto namespaces landlock none' ;;
      --language) words='c cpp csharp go java javascript kotlin pypy3 python3 rust typescript' ;;
      --locale) words='ko en' ;;
      --form) words='function program' ;;
      --format) words='2025-09 legacy' ;;
      grade | verify | show | play | export | test | submit | --problem | --problems)
        words=$("$1" problems | sed '/^problem /d; s/ .*//')
        compopt -o plusdirs 2>/dev/null ;;
    esac
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _umpire umpire
