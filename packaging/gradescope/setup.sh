#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image in which every submission is marked.
set -euo pipefail
source=$(dirname -- "$0")
[ -f "$source/clew.tar.gz" ] || source=/autograder/source

# Ubuntu 22.04's default JDK is 11, and some students write a later Java.
apt-get update -qq
jdk=default-jdk-headless
for newer in openjdk-{17,21}-jdk-headless; do
    if apt-get install -qq --simulate "$newer" >/dev/null 2>&1; then
        jdk=$newer
    fi
done
mkdir -p /usr/share/man/man1 # A slim image has none, and the JDK's package fails without it.
DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$jdk" fonts-dejavu-core

id clew-student >/dev/null 2>&1 ||
    useradd --no-create-home --home-dir /nonexistent --shell /usr/sbin/nologin clew-student

mkdir -p /opt/clew
tar -C /opt/clew --strip-components=1 -xzf "$source/clew.tar.gz"

# The only JDK that Clew is shown. Its programs are no links, since Clew would follow those.
real=$(dirname -- "$(dirname -- "$(readlink -f /usr/bin/javac)")")
rm -rf /opt/clew/jdk
mkdir -p /opt/clew/jdk/bin
ln -s "$real" /opt/clew/jdk/real
ln -s "$real/release" /opt/clew/jdk/
install -m 755 "$source/java" /opt/clew/jdk/bin/java
install -m 755 /bin/false /opt/clew/jdk/bin/javac # It compiles through java.
chmod -R a+rX /opt/clew

/opt/clew/clew --version
