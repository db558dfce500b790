package levels

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"

	"offguard/levels/tiled"
)

// The limits of one edit. The edit that undoes one is within them too.
const (
	maxEditSteps = 4096 // strokes made and objects touched
	maxEditTiles = 2 * tiled.MaxSide * tiled.MaxSide
)

// draft is a map that is being edited. It shares each object's points and
// properties with the original, so it replaces objects and never alters them.
type draft struct {
	*tiled.Draft
	undo     []Edit // oldest first
	tiles    int    // painted so far
	replaced bool   // only the whole map can undo it
}

func (d *draft) apply(e Edit) error {
	switch e.Op {
	case PaintWalls:
		return d.paintWalls(e.Blocks, e.Tiles)
	case EraseWalls:
		return d.eraseWalls(e.Blocks)
	case PaintFloor:
		return d.paintFloor(e.Blocks, e.Floor)
	case AddObject, ChangeObject:
		if e.Object == nil {
			return fmt.Errorf("the edit %q needs an object", e.Op)
		}
		if e.Op == AddObject {
			return d.add(*e.Object, e.Order)
		}
		return d.change(*e.Object)
	case DeleteObject:
		return d.delete(e.ID)
	case Rename:
		return d.rename(e.Name)
	case Resize, ReplaceMap:
		return d.replace(e)
	case Batch:
		return errors.New("a batch of edits cannot hold another")
	}
	return fmt.Errorf("unknown edit %.40q", e.Op)
}

func (d *draft) record(undo Edit) error {
	if d.undo = append(d.undo, undo); len(d.undo) > maxEditSteps {
		return fmt.Errorf("one edit can make at most %d changes", maxEditSteps)
	}
	return nil
}

func (d *draft) checkBlocks(blocks []Block) error {
	for _, b := range blocks {
		x, y, width, height := b[0], b[1], b[2], b[3]
		if min(x, y) < 0 || min(width, height) < 1 || width > d.Width-x || height > d.Height-y {
			return fmt.Errorf("the %dx%d tiles at %d,%d are not within the map", width, height, x, y)
		}
		if d.tiles += width * height; d.tiles > maxEditTiles {
			return fmt.Errorf("one edit can paint at most %d tiles", maxEditTiles)
		}
	}
	return nil
}

func tilesOf(blocks []Block) (tiles []image.Point) {
	for _, b := range blocks {
		tiles = slices.AppendSeq(tiles, TilesIn(b.Tiles()))
	}
	return tiles
}

// where returns those parts of some blocks that are walls, or those that are not.
func (d *draft) where(blocks []Block, wall bool) []Block {
	return Blocks(slices.DeleteFunc(tilesOf(blocks), func(p image.Point) bool { return d.Filled[p.Y*d.Width+p.X] != wall }))
}

func (d *draft) paintWalls(blocks []Block, tiles string) error {
	if err := d.checkBlocks(blocks); err != nil {
		return err
	}
	undo := Edit{Op: EraseWalls, Blocks: d.where(blocks, false)}
	return cmp.Or(d.Fill(tilesOf(blocks), tiles), d.record(undo))
}

func (d *draft) eraseWalls(blocks []Block) error {
	if err := d.checkBlocks(blocks); err != nil {
		return err
	}
	walls := d.where(blocks, true)
	return d.record(Edit{Op: PaintWalls, Blocks: walls, Tiles: d.Clear(tilesOf(walls))})
}

func (d *draft) replace(e Edit) (err error) {
	switch {
	case d.replaced:
		return errors.New("one edit can resize or replace the map only once")
	case e.Op == ReplaceMap:
		d.Draft, err = tiled.Parse([]byte(e.Map), wallLayer)
	case len(e.Blocks) != 1:
		return fmt.Errorf("the edit %q needs one block", e.Op)
	default:
		b := e.Blocks[0]
		err = d.Resize(image.Pt(b[0], b[1]), b[2], b[3])
	}
	d.replaced = true
	return err
}

// paintFloor lays a floor object on each block, and takes up those that it
// hides, unless their author has written on them.
func (d *draft) paintFloor(blocks []Block, name string) error {
	kind, err := oneOf("floor", name, FloorNames)
	if err := cmp.Or(err, d.checkBlocks(blocks)); err != nil {
		return err
	}
	for _, b := range blocks {
		lo, hi := tiled.Point{X: float64(b[0]), Y: float64(b[1])}, tiled.Point{X: float64(b[0] + b[2]), Y: float64(b[1] + b[3])}
		var hidden []int
		for _, o := range d.Objects {
			from, to := o.Bounds()
			if from.X >= lo.X && from.Y >= lo.Y && to.X <= hi.X && to.Y <= hi.Y && Is(o, "floor") && o.Name == "" && len(o.Properties) == 1 {
				hidden = append(hidden, o.ID)
			}
		}
		floor := Object{Class: "floor", Points: []tiled.Point{lo, hi}, PropertySet: Set(tiled.PropertySet{}, "kind", kind)}
		err = d.add(floor, 0)
		for i := 0; i < len(hidden) && err == nil; i++ {
			err = d.delete(hidden[i])
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (d *draft) add(o Object, order int) error {
	o.ID = cmp.Or(o.ID, nextID(d.Objects))
	switch _, missing := find(d.Objects, o.ID); {
	case o.ID < 0 || o.ID > maxObjectID:
		return fmt.Errorf("an object's ID cannot be %d", o.ID)
	case missing == nil:
		return fmt.Errorf("the level already has an object %d", o.ID)
	case order < 0 || order > len(d.Objects)+1:
		return fmt.Errorf("an object cannot be number %d of %d", order, len(d.Objects)+1)
	case order == 0:
		order, o.LayerNumber = len(d.Objects)+1, 0
		for i, other := range d.Objects {
			if Is(other, o.Class) {
				order = i + 2
			}
		}
	}
	settled, err := d.Settle(o, d.Objects[:order-1], d.Objects[order-1:])
	if err != nil {
		return &ObjectError{o.ID, "", err}
	}
	d.Objects = slices.Insert(d.Objects, order-1, settled)
	return d.record(Edit{Op: DeleteObject, ID: o.ID})
}

func (d *draft) change(o Object) error {
	i, err := find(d.Objects, o.ID)
	if err != nil {
		return err
	}
	old := d.Objects[i]
	o.LayerNumber = old.LayerNumber
	if d.Objects[i], err = d.Settle(o, nil, nil); err != nil {
		return &ObjectError{o.ID, "", err}
	}
	return d.record(Edit{Op: ChangeObject, Object: &old})
}

func (d *draft) delete(id int) error {
	i, err := find(d.Objects, id)
	if err != nil {
		return err
	}
	old := d.Objects[i]
	d.Objects = slices.Delete(d.Objects, i, i+1)
	for _, o := range d.Objects {
		if names := referring(o, id); names != nil {
			for _, name := range names {
				o.PropertySet = o.Without(name)
			}
			if err := d.change(o); err != nil {
				return err
			}
		}
	}
	return d.record(Edit{Op: AddObject, Object: &old, Order: i + 1})
}

// referring returns the names of o's properties that refer to an object.
func referring(o Object, id int) (names []string) {
	for name, value := range o.Properties {
		if o.Declared[name].Type == "object" || Is(o, "guard") && slices.Contains(references, name) {
			if target, _ := strconv.Atoi(value); target == id { // what is no number refers to nothing
				names = append(names, name)
			}
		}
	}
	return names
}
