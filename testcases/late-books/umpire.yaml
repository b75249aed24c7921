format: 1
reference: ../../reference/late-books
aliases: [연체된 책]
level: 1
topic: SQL
query:
  schema: |
    CREATE TABLE loan (
      id INT PRIMARY KEY,
      title VARCHAR(40) NOT NULL,
      due DATE NOT NULL,
      returned DATE
    );
inputs:
  - 1 <= id <= 1000
  - returned <= '2024-03-31'
