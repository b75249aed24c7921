SELECT name,
       (SELECT COUNT(DISTINCT student_id) FROM visit WHERE club_id = club.id AND came_at LIKE '2024-03%') AS visitors
FROM club
ORDER BY visitors DESC, name;
