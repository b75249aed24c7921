SELECT id, title
FROM loan
WHERE returned > due OR (returned IS NULL AND due < '2024-03-31')
ORDER BY due, id;
