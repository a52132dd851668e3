# need_packages [apt-get's flags] NAME...   installs any of them that are missing.
need_packages() {
    local names=() as_root=()
    for word in "$@"; do [[ $word == -* ]] || names+=("$word"); done
    if [ "$(dpkg-query -W -f='${db:Status-Status}\n' "${names[@]}" 2>&1 | sort -u)" != installed ]; then
        [ "$(id -u)" = 0 ] || as_root=(sudo)
        "${as_root[@]}" apt-get update -qq
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
    fi
}
