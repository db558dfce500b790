package levels

import "offguard/levels/tiled"

// HideoutKinds lists the props that can be made hiding places, starting with the default.
var HideoutKinds = []PropKind{"barrel", "bush", "cask", "chest", "coffin", "crate", "hay", "tomb", "urn", "wardrobe"}

// Hideout is a prop with room in it for one body. It is in [Level.Props] too.
type Hideout struct {
	Object int
	Prop
}

func (b *builder) addHideout(o tiled.Object) error {
	kind, err := oneOf("kind", o.Properties["kind"], HideoutKinds)
	if err != nil {
		return err
	}
	prop, err := b.furnish(o, kind)
	b.Hideouts = append(b.Hideouts, Hideout{o.ID, prop})
	return err
}
