-- Loses a club whose only visits were in other months.
SELECT club.name, COUNT(DISTINCT visit.student_id) AS visitors
FROM club
LEFT JOIN visit ON visit.club_id = club.id
WHERE visit.came_at LIKE '2024-03%' OR visit.came_at IS NULL
GROUP BY club.id, club.name
ORDER BY visitors DESC, club.name;
