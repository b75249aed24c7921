-- Takes two products of one name for one.
WITH total AS (
  SELECT shelf, name, SUM(quantity - IFNULL(refunded, 0)) AS sold
  FROM product
  JOIN sale ON product_id = id
  GROUP BY shelf, name
)
SELECT shelf, name, sold
FROM total
WHERE sold > 0 AND (shelf, sold) IN (SELECT shelf, MAX(sold) FROM total GROUP BY shelf)
ORDER BY shelf;
