-- ROW_NUMBER keeps only one of the products that tie.
WITH total AS (
  SELECT shelf, name, SUM(quantity - IFNULL(refunded, 0)) AS sold
  FROM product
  JOIN sale ON product_id = id
  GROUP BY id, shelf, name
)
SELECT shelf, name, sold
FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY shelf ORDER BY sold DESC) AS place FROM total) AS ranked
WHERE place = 1 AND sold > 0
ORDER BY shelf;
