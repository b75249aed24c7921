format: 1
reference: ../../reference/best-sellers
aliases: [진열대별 인기 상품]
level: 3
topic: SQL
query:
  schema: |
    CREATE TABLE product (
      id INT PRIMARY KEY,
      name VARCHAR(20) NOT NULL,
      shelf VARCHAR(20) NOT NULL
    );
    CREATE TABLE sale (
      product_id INT NOT NULL REFERENCES product (id),
      quantity INT NOT NULL,
      refunded INT
    );
  names: [sold]
inputs:
  - 1 <= id <= 1000
  - 1 <= quantity <= 9
  - 1 <= refunded <= quantity
