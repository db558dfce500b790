package library

import "offguard/levels"

// keepMap keeps an edited level in place of the map with some digest or, if there is none, as a new map.
// So an edit replaces only the map that it was made to, and a rewind or a load can cost none.
func (l *Library) keepMap(level *levels.Level, replacing string) (e *Entry, isNew bool) {
	file, maps := level.TMX(), l.Entries(KindMap)
	sum := digest(level.Name, file)
	old := first(maps, func(e *Entry) bool { return e.Digest == replacing })
	if same := first(maps, func(e *Entry) bool { return e.Digest == sum }); same != nil && old == nil {
		return same, false
	}
	e = l.successor(KindMap, old)
	e.Name, e.Digest = level.Name, sum
	l.put(e, func() ([]byte, error) { return file, nil })
	return e, old == nil
}

// Map opens a map that is kept.
func (l *Library) Map(e *Entry) (*levels.Level, error) {
	file, err := l.file(e)
	if err != nil {
		return nil, err
	}
	return levels.Parse(e.Name, file)
}
