WITH total AS (
  SELECT shelf, name, (SELECT SUM(quantity) - COALESCE(SUM(refunded), 0) FROM sale WHERE product_id = product.id) AS sold
  FROM product
)
SELECT shelf, name, sold
FROM total AS one
WHERE sold >= 1 AND NOT EXISTS (SELECT 1 FROM total AS other WHERE other.shelf = one.shelf AND other.sold > one.sold)
ORDER BY shelf, name DESC;
