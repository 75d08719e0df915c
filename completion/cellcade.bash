# Bash completion for cellcade.
# shellcheck shell=bash disable=SC2207 # completions are split into words on purpose

_cellcade() {
    local cur prev
    _init_completion -n : || return

    local choices='--backup --books --check-config --config --demo --display --doctor --dump-text
        --game --help --inputs --launcher --list-games --record --restore --restore-console
        --scores --screenshot --seed --service --size --state-dir --ticks --version --watch-input'
    case $prev in
    --config) _filedir ini; return ;;
    --backup | --restore) _filedir zip; return ;;
    --screenshot) _filedir png; return ;;
    --inputs | --record) _filedir; return ;;
    --state-dir) _filedir -d; return ;;
    --seed | --ticks) return ;;
    --display) choices='auto drm fbdev terminal none' ;;
    --size) choices='640x480 1024x768 1280x720 1920x1080' ;;
    --game) choices=$("$1" --list-games 2>/dev/null | cut -d ' ' -f 1) ;;
    esac
    COMPREPLY=($(compgen -W "$choices" -- "$cur"))
    __ltrim_colon_completions "$cur"
}

complete -F _cellcade cellcade
