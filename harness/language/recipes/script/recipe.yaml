name: a script
package: dash
tool: /bin/sh
run:
  command: ../program/solution
  readable: [/bin, /usr/bin, /etc/alternatives, /usr/share/perl]
