# A recipe's `packages` has a key for each of these that has the language, and `conda` for conda-forge.
# `distributions` are values of ID or ID_LIKE in /etc/os-release.
apt: {distributions: [debian, ubuntu], command: apt install}
dnf: {distributions: [fedora, rhel], command: dnf install}
pacman: {distributions: [arch], command: pacman -S}
zypper: {distributions: [suse, opensuse], command: zypper install}
