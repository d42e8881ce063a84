#pragma once

struct Match;

/// Games on one bridge may each have been a first play, on different computers. One counts: a
/// finished game before an unfinished one, and then the one last played earlier. This looks at the
/// games alone, so computers agree in whatever order they merge.
bool countsBefore(const Match &one, const Match &other);
