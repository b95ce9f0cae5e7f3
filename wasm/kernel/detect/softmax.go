package detect

import (
	"math"
	"simd/archsimd"
)

// 1 + x(c1 + x(c2 + x c3)) is 2^x within 0.011% for x from 0 to 1, and exact at both ends.
const c1, c2, c3 = 0.695424, 0.226307, 0.078269

// total returns the sum of 2^(score - top) over some scores.
func total(all [][4]int32, top int32) float32 {
	const floatFractionBits, floatBias, negligibleBits = 23, 127, 40
	// Scores become floats whose exponent is their whole part, and whose mantissa is 1 + x.
	floor := archsimd.BroadcastInt32x4(top - negligibleBits*oneBit)
	rebase := archsimd.BroadcastInt32x4(floatBias*oneBit - top)
	exponent := archsimd.BroadcastUint32x4(0xFF << floatFractionBits)
	k1, k2, k3 := archsimd.BroadcastFloat32x4(c1/(1<<23)), archsimd.BroadcastFloat32x4(c2/(1<<46)), archsimd.BroadcastFloat32x4(c3/(1<<69))
	one := archsimd.BroadcastFloat32x4(1)
	var total archsimd.Float32x4
	for i := range all {
		bits := archsimd.LoadInt32x4Array(&all[i]).Max(floor).Add(rebase).ToBits().ShiftAllLeft(floatFractionBits - fractionBits)
		whole := bits.And(exponent)
		x := bits.Sub(whole).BitsToInt32().ConvertToFloat32()
		total = total.Add(x.Mul(k3).Add(k2).Mul(x).Add(k1).Mul(x).Add(one).Mul(whole.BitsToFloat32()))
	}
	return laneSum(total)
}

// exp2 returns 2 to the power of a difference of scores, which is at most 0, to nine digits.
func exp2(gap int32) float64 {
	if gap == 0 {
		return 1
	}
	whole := max((gap+oneBit/2)>>fractionBits, -1022)
	x := float64(gap<<(32-fractionBits)) * (math.Ln2 / (1 << 32))
	// Taylor's series. The conversions keep a compiler from fusing operations, which would change the last bits.
	square := float64(x * x)
	even := 1 + float64(square*(1.0/2+float64(square*(1.0/24+float64(square*(1.0/720+float64(square*(1.0/40320))))))))
	odd := 1 + float64(square*(1.0/6+float64(square*(1.0/120+float64(square*(1.0/5040))))))
	return (even + float64(x*odd)) * math.Float64frombits(uint64(whole+1023)<<52)
}
