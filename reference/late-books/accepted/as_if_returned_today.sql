-- A book that is still out is as late as if it came back today.
SELECT id, title
FROM loan
WHERE DATEDIFF(IFNULL(returned, '2024-03-31'), due) > 0
ORDER BY due, id;
