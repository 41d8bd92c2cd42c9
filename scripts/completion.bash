# shellcheck shell=bash
# Bash completion for donut. It keeps to what bash 3.2 has, for macOS.

_donut() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}
    local commands="route draw graph why generate" flags choice choices="" prefix="" with_files=""

    # Bash splits --flag=value into three words, unless = was taken out of COMP_WORDBREAKS.
    if [[ $word == = ]]; then
        word=""
    elif [[ $before == = ]]; then
        before=${COMP_WORDS[COMP_CWORD - 2]}
    elif [[ $word == --*=* ]]; then
        before=${word%%=*} prefix=${word%%=*}= word=${word#*=}
    fi

    case ${COMP_WORDS[1]} in
    route) flags="-p --part --json" ;;
    why) flags="-p --part --json --solver --in-place --only --answer-after --timeout" ;;
    draw) flags="-p --part --svg --level" ;;
    graph) flags="-p --part --list --json" ;;
    generate) flags="--seed --puzzle --size --portals --loops --trap" ;;
    help) flags="" ;;
    *) flags="-p --part --json --stats" ;;
    esac

    [[ $flags ]] && flags+=" --color -h --help --version"

    if [[ $before == -* && " $flags " != *" $before "* ]]; then
        before=""
    fi
    case $before in
    -p | --part) choices="1 2" ;;
    --color) choices="auto always never" ;;
    --trap)
        choices="free-jumps two-step-jumps three-step-jumps walks-off-by-one fewest-jumps"
        choices+=" labels-reversed negative-levels goal-on-any-level seen-without-level depth-cap"
        choices+=" shallowest-first rims-swapped edge-as-inner off-by-one other-part"
        ;;
    --only | --solver | --answer-after | --timeout | --level | --seed | --size | --portals | --loops) ;;
    *)
        if [[ $word == -* ]]; then
            [[ " ${COMP_WORDS[*]:0:COMP_CWORD} " == *" -- "* ]] || choices=$flags
        elif ((COMP_CWORD == 1)); then
            compopt -o filenames 2>/dev/null
            choices="$commands help" with_files=-f
        elif [[ $before == help ]] && ((COMP_CWORD == 2)); then
            choices=$commands
        fi
        ;;
    esac
    COMPREPLY=()
    while IFS= read -r choice; do
        COMPREPLY+=("$choice")
    done < <(compgen ${with_files:+"$with_files"} -P "$prefix" -W "$choices" -- "$word")
}

complete -o default -F _donut donut
