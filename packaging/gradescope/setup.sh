#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image in which every submission is marked.
set -euo pipefail
source=$(dirname -- "$0")
[ -f "$source/clew.tar.gz" ] || source=/autograder/source

# Whether the assignment has one of these words, outside its comments.
asks_for() {
    [ -f "$source/clew.toml" ] && grep -qE "^[^#]*\b($1)" "$source/clew.toml"
}

apt-get update -qq
packages=()
if asks_for 'python|cs50|pacman'; then
    packages+=(python3 python-is-python3 python3-pil python3-tk)
fi
if asks_for '(g?cc|make|dante)\b|[cg]\+\+'; then
    packages+=(build-essential)
fi
# Students write the newest Java that they have. A headless JDK would lack the font libraries, which
# a JTextArea needs even without a screen.
if [ ! -f "$source/clew.toml" ] || asks_for 'java|swing|terminal'; then
    jdk=default-jdk
    for offered in $(apt-cache pkgnames openjdk- | grep -xE 'openjdk-[0-9]+-jdk' | sort -V); do
        if apt-get install -qq --simulate "$offered" >/dev/null 2>&1; then
            jdk=$offered
        fi
    done
    packages+=("$jdk" fontconfig fonts-dejavu-core)
fi
mkdir -p /usr/share/man/man1 # A slim image has none, and the JDK's package fails without it.
DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${packages[@]}"

id clew-student >/dev/null 2>&1 ||
    useradd --no-create-home --home-dir /nonexistent --shell /usr/sbin/nologin clew-student

mkdir -p /opt/clew
tar -C /opt/clew --strip-components=1 -xzf "$source/clew.tar.gz"

install -m 755 "$source/as-student" /opt/clew/

# The JDK that Clew uses. Its programs are copies and not links, since Clew would follow links.
rm -rf /opt/clew/jdk
if [ -e /usr/bin/javac ]; then
    real=$(dirname -- "$(dirname -- "$(readlink -f /usr/bin/javac)")")
    mkdir -p /opt/clew/jdk/bin
    ln -s "$real" /opt/clew/jdk/real
    ln -s "$real/release" /opt/clew/jdk/
    install -m 755 "$source/as-student" /opt/clew/jdk/bin/java
    install -m 755 "$source/as-student" /opt/clew/jdk/bin/javac
fi
chmod -R a+rX /opt/clew

/opt/clew/clew --version
