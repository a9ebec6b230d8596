# shellcheck shell=bash
# Bash completion for clew. The program itself says what may come next.

_clew() {
    local program=${1/#\~\//$HOME/} word=$2 place choices
    COMPREPLY=()
    for ((place = 1; place < COMP_CWORD; place++)); do
        if [[ ${COMP_WORDS[place]} == -- ]]; then
            # Someone's own program, and then files.
            ((place + 1 == COMP_CWORD)) && mapfile -t COMPREPLY < <(compgen -c -- "$word")
            return 0
        fi
    done
    choices=$("$program" --complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null) || return 0
    # In place of a command there may be a file.
    ((COMP_CWORD == 1)) || compopt +o default 2>/dev/null
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

# Where nothing is offered, bash completes the names of files.
complete -o default -F _clew clew
