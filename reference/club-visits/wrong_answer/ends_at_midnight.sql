-- BETWEEN stops at the first second of March 31.
SELECT club.name, COUNT(DISTINCT visit.student_id) AS visitors
FROM club
LEFT JOIN visit ON visit.club_id = club.id AND visit.came_at BETWEEN '2024-03-01' AND '2024-03-31'
GROUP BY club.id, club.name
ORDER BY visitors DESC, club.name;
