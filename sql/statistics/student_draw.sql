-- A draw from Student's t distribution that depends only on `stream`, by Bailey's (1994) polar method.
create macro student_draw(stream, freedom) as
sqrt(freedom * (pow((hash(hash(stream, 1)) + 1.0::double) / 2 ** 64, -2 / freedom) - 1))
* cos(2 * pi() * hash(hash(stream, 2)) / 2 ** 64)
