package levels

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	"offguard/levels/tiled"
)

// Project returns a Tiled project that has the game's classes, with their defaults, and an enum for each choice.
func Project() []byte {
	var enums, objects []tiled.CustomType
	for _, name := range slices.Sorted(maps.Keys(classes)) {
		custom := tiled.CustomType{Name: name, Type: "class", UseAs: []string{"object", "tile"}, Members: []tiled.Member{}}
		for _, p := range classes[name].properties {
			if slices.Contains(Modes, p.name) { // it has a shorter name too
				continue
			}
			member := tiled.Member{Name: p.name, Type: p.kind, Value: json.RawMessage(p.unset)}
			if p.kind == "string" || p.kind == "file" {
				member.Value = p.unset
			}
			if p.enum != nil {
				member.Custom, member.Value = p.enum.name, cmp.Or(p.unset, p.enum.values[0])
				if !slices.ContainsFunc(enums, func(e tiled.CustomType) bool { return e.Name == p.enum.name }) {
					enums = append(enums, tiled.CustomType{Name: p.enum.name, Type: "enum", Storage: "string", Values: p.enum.values})
				}
			}
			custom.Members = append(custom.Members, member)
		}
		objects = append(objects, custom)
	}
	project := tiled.Project{Folders: []string{"."}, Types: append(enums, objects...)}
	for i := range project.Types {
		project.Types[i].ID = json.Number(strconv.Itoa(i + 1))
	}
	text, _ := json.MarshalIndent(project, "", "    ") // it holds only plain data
	return append(text, '\n')
}
