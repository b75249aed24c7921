name: a shell script
packages: {apt: bash}
tool: /bin/bash
run:
  command: /bin/bash ../program/solution
  readable: [/bin, /usr/bin, /etc/alternatives, /usr/share/perl]
