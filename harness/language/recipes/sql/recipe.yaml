name: SQL
optional: true
extensions: [.sql, .mysql]
packages: {apt: mariadb-server-core, dnf: mariadb-server, pacman: mariadb, zypper: mariadb, conda: mysql-server}
tool: mariadbd
other_tool: mysqld
usual_folders: [/usr/sbin, /usr/libexec]
version: '{tool} --no-defaults --version'
starter: "SELECT\n"
compile:
  readable: &server ['{tool}', '{prefix}/share/mysql*', '{prefix}/share/mariadb', '{prefix}/lib/mysql/private']
run:
  readable: *server
  command: >-
    {tool} --no-defaults --basedir={prefix} --datadir=./data --socket=./socket
    --pid-file=./pid --skip-networking --skip-grant-tables --local-infile=0
    --lower-case-table-names=1 --default-storage-engine=MyISAM --key-buffer-size=1M --performance-schema=0
    --character-set-server=utf8mb4 --default-time-zone=+00:00 --sysdate-is-now --group-concat-max-len=1024
    --sql-mode=STRICT_TRANS_TABLES,ERROR_FOR_DIVISION_BY_ZERO,NO_ZERO_DATE,NO_ZERO_IN_DATE --open-files-limit=256
    --max-connections=10 --table-open-cache=64
symptoms: symptoms.yaml
# Each leaves an account `solver`, which may read the database `problem` and do nothing else.
engines:
  - name: MariaDB
    # A temporary table in memory sorts rows that tie by their addresses, so a verdict could change from run to run.
    flags: >-
      --skip-innodb --debug-no-sync --log-warnings=0 --aria-pagecache-buffer-size=4M --skip-name-resolve
      --collation-server=utf8mb4_unicode_520_nopad_ci --skip-character-set-client-handshake
      --max-recursive-iterations=1000 --use-stat-tables=NEVER --secure-file-priv=/dev/null --tmp-memory-table-size=0
    # The server's own script makes thirty tables, and takes longer than all the rest. These five are enough.
    setup:
      - CREATE DATABASE mysql
      - CREATE TABLE mysql.global_priv (Host CHAR(32), User CHAR(32), Priv TEXT, PRIMARY KEY (Host, User))
      - >-
        CREATE TABLE mysql.db (Host CHAR(32), Db CHAR(32), User CHAR(32), Select_priv ENUM('N', 'Y'),
        Insert_priv ENUM('N', 'Y'), Update_priv ENUM('N', 'Y'), Delete_priv ENUM('N', 'Y'), Create_priv ENUM('N', 'Y'),
        Drop_priv ENUM('N', 'Y'), Grant_priv ENUM('N', 'Y'), References_priv ENUM('N', 'Y'), Index_priv ENUM('N', 'Y'),
        Alter_priv ENUM('N', 'Y'), PRIMARY KEY (Host, Db, User))
      - >-
        CREATE TABLE mysql.tables_priv (Host CHAR(32), Db CHAR(32), User CHAR(32), Table_name CHAR(32), Grantor CHAR(32),
        Timestamp TIMESTAMP, Table_priv SET('Select'), Column_priv SET('Select'), PRIMARY KEY (Host, Db, User, Table_name))
      - >-
        CREATE TABLE mysql.columns_priv (Host CHAR(32), Db CHAR(32), User CHAR(32), Table_name CHAR(32),
        Column_name CHAR(32), Timestamp TIMESTAMP, Column_priv SET('Select'),
        PRIMARY KEY (Host, Db, User, Table_name, Column_name))
      - >-
        CREATE TABLE mysql.servers (Server_name CHAR(32) PRIMARY KEY, Host TEXT, Db TEXT, Username TEXT, Password TEXT,
        Port INT, Socket TEXT, Wrapper TEXT, Owner TEXT, Options TEXT)
      - INSERT INTO mysql.global_priv VALUES ('localhost', 'solver', '{}')
      - INSERT INTO mysql.db VALUES ('localhost', 'problem', 'solver', 'Y', 'N', 'N', 'N', 'N', 'N', 'N', 'N', 'N', 'N')
      - FLUSH PRIVILEGES
  - name: MySQL
    data:
      command: >-
        {tool} --no-defaults --initialize-insecure --basedir={prefix} --datadir=./.out
        --lower-case-table-names=1 --innodb-use-native-aio=0 --innodb-doublewrite=0 --innodb-redo-log-capacity=8M
        --innodb-buffer-pool-size=16M --innodb-flush-method=nosync
    flags: >-
      --loose-mysqlx=0 --secure-file-priv=NULL --skip-log-bin --log-error-verbosity=1 --innodb-use-native-aio=0 --innodb-doublewrite=0
      --innodb-redo-log-capacity=8M --innodb-buffer-pool-size=16M --innodb-flush-method=nosync --tls-version=
      --auto-generate-certs=0 --sha256-password-auto-generate-rsa-keys=0 --caching-sha2-password-auto-generate-rsa-keys=0
    setup:
      - FLUSH PRIVILEGES
      - CREATE USER solver@localhost
      - GRANT SELECT ON problem.* TO solver@localhost
