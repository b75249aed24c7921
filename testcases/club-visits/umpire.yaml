format: 1
reference: ../../reference/club-visits
aliases: [동아리 방문자]
level: 2
topic: SQL
query:
  schema: |
    CREATE TABLE club (
      id INT PRIMARY KEY,
      name VARCHAR(20) NOT NULL UNIQUE
    );
    CREATE TABLE visit (
      club_id INT NOT NULL REFERENCES club (id),
      student_id INT NOT NULL,
      came_at DATETIME NOT NULL
    );
  names: [visitors]
inputs:
  - 1 <= id, student_id <= 1000
