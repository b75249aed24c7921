-- Leaves the loans of one day in any order.
SELECT id, title
FROM loan
WHERE IFNULL(returned, '2024-03-31') > due
ORDER BY due;
