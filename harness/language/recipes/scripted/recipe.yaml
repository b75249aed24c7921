# A package's own program, as a folder with `build` and `run` scripts.
name: a build or run script
package: dash
tool: /bin/sh
compile:
  commands:
    - [/bin/sh, -c, 'rmdir out; if [ -f build ]; then ./build || exit; fi; test -f run && mkdir .out && cp -R ./* .out && mv .out out']
  readable: &tools [/bin, /usr/bin, /etc/alternatives, /usr/include, /usr/lib/gcc, /usr/libexec/gcc, /usr/lib/python3*,
                    /etc/python3*, /usr/share/perl]
run:
  command: ./run
  readable: *tools
