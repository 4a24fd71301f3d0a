# Turns the objects that `verify --json` prints into lines of the form "FILE PATH VALUE", such as
# "a.fwr .splits[0].tick 746". Each array also gives its length. Spacing and key order are lost.

function advance() {
    sub(/^[ \t\r,:]+/, "", rest)
    match(rest, /^("([^"\\]|\\.)*"|[][{}]|[^][{}", \t\r]+)/)
    token = substr(rest, 1, RLENGTH)
    rest = substr(rest, length(token) + 1)
    return token != ""
}

# `count` and `key` are local variables.
function flatten(path,    count, key) {
    if (token == "{") {
        while (advance() && token != "}") {
            key = substr(token, 2, length(token) - 2)
            advance()
            flatten(path "." key)
        }
    } else if (token == "[") {
        for (count = 0; advance() && token != "]"; count++) {
            flatten(path "[" count "]")
        }
        facts[path ".length"] = count
    } else {
        facts[path] = token
    }
}

{
    split("", facts)
    rest = $0
    advance()
    flatten("")
    for (name in facts) {
        print facts[".file"], name, facts[name]
    }
}
