# Bash completion for fluxtwin-cli. It reads the program's own help, so it knows every command and option.

_fluxtwin_cli() {
  local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]} help choices

  if ((COMP_CWORD == 1)); then
    choices=$(LC_ALL=C "$1" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z-]\+\).*/\1/p')
  else
    help=$(LC_ALL=C "$1" "${COMP_WORDS[1]}" --help 2> /dev/null)
    if [[ $word == -* ]]; then
      choices=$(sed -n 's/^  \(-., \)\?\(--[a-z0-9-]\+\).*/\2/p' <<< "$help")
    elif [[ $option == --table ]]; then
      choices=$(sed -n 's/^Tables: \(.*\)\.$/\1/p' <<< "$help" | tr -d ,)
    elif [[ $option =~ ^--[a-z0-9-]+$ ]]; then
      choices=$(sed -n "s/^  $option=\([^ ]*|[^ ]*\).*/\1/p" <<< "$help" | tr '|' ' ')
    fi
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _fluxtwin_cli fluxtwin-cli
