package art

// The patterns that themes share, each in colours of their own.

// paving lays worn stones of about a size, with growth creeping out of the damp joints.
func paving(width, height int, common, warm, cool, growth ink) pattern {
	return func(x, y int) ink {
		b := blockAt(x, y, width, height, width/2)
		d := b.dice()
		colour := d.pick(common, common, common, warm, cool).tone(d.spread(4) + cloud(b.centreX/2, b.centreY/2)/9)
		damp := cloud(x+90, y+40)
		switch {
		case b.isJoint() || b.isCorner() && d.roll(3) > 0:
			if damp+speck(x, y, 20) > 42 {
				return growth.tone(-16)
			}
			return colour.tone(-17)
		case damp+speck(x, y, 14) > 60:
			return colour.mix(growth, 50)
		case b.y == 0:
			return colour.tone(6)
		case d.roll(11) == 0 && b.x == 2+d.roll(5)+(b.y+speck(b.centreX, y, 2))*2/3:
			return colour.tone(-16) // a crack
		case speck(x>>1, y, 22) == 0:
			return colour.tone(-6)
		}
		return colour
	}
}

func turf(common, pale, deep ink) pattern {
	return func(x, y int) ink {
		switch lush := cloud(x, y+speck(x, y>>2, 4)) + speck(x, y>>1, 12); {
		case lush > 30:
			return common.mix(pale, 45)
		case lush < -16:
			return common.mix(deep, 45)
		}
		return common.tone(-6 * (speck(x, (y+x&1)>>1, 7) / 6))
	}
}

func earth(common ink) pattern {
	return func(x, y int) ink {
		colour := common.tone((cloud(x+50, 2*y) + speck(x, y, 14)) / 22 * 4)
		switch {
		case speck(x>>1, y, 48) == 0:
			return colour.tone(12)
		case speck(x>>1, y-1, 48) == 0:
			return colour.tone(-14)
		}
		return colour
	}
}

// chippings are loose, sharp stones, each with a highlight and a shadow.
func chippings(common ink) pattern {
	return func(x, y int) ink {
		chip := func(y int) int { return speck((x+y&1)>>1, y, 14) }
		switch {
		case chip(y) < 3:
			return common.tone(10 + 7*chip(y))
		case chip(y-1) < 3:
			return common.tone(-34)
		}
		return common.tone(-chip(y))
	}
}

func boards(common ink) pattern {
	return func(x, y int) ink {
		b := blockAt(x, y, 38, 5, 18)
		d := b.dice()
		colour := common.tone(d.spread(6))
		switch {
		case b.isJoint():
			return colour.tone(-24)
		case (b.x == 1 || b.x == b.width-3) && b.y == 2:
			return colour.tone(-20) // a nail
		case b.y == 0:
			return colour.tone(5)
		case speck((x+y*3)>>3, y, 5) == 0:
			return colour.tone(-6)
		}
		return colour
	}
}

// chequer lays veined and polished marble on the diagonal.
func chequer(light, dark, joint ink) pattern {
	return func(x, y int) ink {
		a, u := divide(x+y, TileSize)
		b, v := divide(x-y, TileSize)
		colour := [2]ink{dark, light}[(a+b)&1]
		switch {
		case u == 0 || v == 0:
			return joint
		case (u == 4 || u == 7 && v < 9) && v > 3 && v < 13 && speck(a, b, 3) == 0:
			return colour.mix(0xffffff, 55) // the shine
		case abs(cloud(2*x+37*a, 2*y+59*b)) < 2:
			return colour.tone(-7)
		}
		return colour.tone(speck(a, b, 5) - 2)
	}
}

// masonry builds courses of blocks of about a size, with growth at their foot.
func masonry(width, height int, common, warm, cool, growth ink) pattern {
	return func(x, y int) ink {
		b := blockAt(x, y, width, height, width/4)
		d := b.dice()
		colour := d.pick(common, common, warm, cool).tone(d.spread(9))
		switch {
		case b.isJoint():
			return common.tone(-38)
		case b.y == 0:
			return colour.tone(14)
		case wrap(y, TileSize) > 10 && cloud(x+90, y+40)+speck(x, y, 30) > 30:
			return colour.mix(growth, 55)
		}
		return colour
	}
}

// timbering is plaster between posts, above a boarded wainscot.
func timbering(plaster, timber ink) pattern {
	return func(x, y int) ink {
		u, v := wrap(x, 2*TileSize), wrap(y, TileSize)
		switch {
		case u == 0 || v == 9:
			return timber.tone(24)
		case u == 31 || u == 1 || v < 2 || v < 7 && (u == 8-v || u == 24+v):
			return timber.tone(-10)
		case v == 10 || v > 10 && u%4 == 0:
			return timber.tone(-30)
		case v > 10:
			return timber
		}
		return plaster.tone(cloud(3*x, 3*y) / 24 * 5)
	}
}

// arcade is dressed stone carved into blind arches.
func arcade(colour ink) pattern {
	return func(x, y int) ink {
		u, v := abs(2*wrap(x, 8)-7), wrap(y, TileSize)
		switch arch := 5 + u/2; {
		case v == 3 || v == 13:
			return colour.tone(16)
		case u == 7 || v < arch || v > 13:
			return colour
		case v == arch:
			return colour.tone(-48)
		}
		return colour.tone(-28)
	}
}

func slates(common, growth ink) pattern {
	return func(x, y int) ink {
		b := blockAt(x, y, 6, 5, 0)
		d := b.dice()
		colour := common.tone(d.spread(7) + cloud(b.centreX/2, b.centreY/2)/4)
		if cloud(b.centreX, b.centreY+99)+d.roll(30) > 52 {
			colour = colour.mix(growth, 22)
		}
		switch {
		case b.isJoint() || b.y == 3 && b.isCorner():
			return colour.tone(-30)
		case b.y == 0:
			return colour.tone(-14)
		case b.y == 3:
			return colour.tone(12)
		}
		return colour
	}
}

// battlements is a rim of merlons and the gaps between them.
func battlements(coping ink, depth, along int) ink {
	switch u := wrap(along+2, 8); {
	case u == 5:
		return coping.tone(-48)
	case u > 5 || depth == parapet:
		return coping.tone(-28)
	case u == 0 || depth == 2:
		return coping.tone(14)
	}
	return coping
}

// kerb is a rim of long, plain stones or beams.
func kerb(coping ink, depth, along int) ink {
	switch {
	case depth == parapet || wrap(along, TileSize) == 5:
		return coping.tone(-30)
	case depth == 2:
		return coping.tone(14)
	}
	return coping
}
