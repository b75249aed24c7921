# A package's own program, as a folder with `build` and `run` scripts.
name: a build or run script
packages: {apt: dash}
tool: /bin/sh
compile:
  command: [/bin/sh, -c, 'if [ -f build ]; then ./build || exit; fi; test -f run && cp -R ./* .out']
  readable: &tools [/bin, /usr/bin, /etc/alternatives, /usr/include, /usr/lib/gcc, /usr/libexec/gcc, /usr/lib/python3*,
                    /etc/python3*, /usr/share/perl]
run:
  command: ./run
  readable: *tools
  runs_among_its_files: true
