WITH total AS (
  SELECT product.shelf, product.name, SUM(sale.quantity - IFNULL(sale.refunded, 0)) AS sold
  FROM product
  JOIN sale ON sale.product_id = product.id
  GROUP BY product.id, product.shelf, product.name
), ranked AS (
  SELECT shelf, name, sold, RANK() OVER (PARTITION BY shelf ORDER BY sold DESC) AS place
  FROM total
)
SELECT shelf, name, sold
FROM ranked
WHERE place = 1 AND sold > 0
ORDER BY shelf;
