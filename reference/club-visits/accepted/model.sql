SELECT club.name, COUNT(DISTINCT visit.student_id) AS visitors
FROM club
LEFT JOIN visit ON visit.club_id = club.id AND visit.came_at >= '2024-03-01' AND visit.came_at < '2024-04-01'
GROUP BY club.id, club.name
ORDER BY visitors DESC, club.name;
