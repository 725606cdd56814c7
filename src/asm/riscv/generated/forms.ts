// Generated from LLVM 22 by `npm run tables`. Do not edit.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception (see LICENSE-LLVM)
export const classes: string = `70 71 72 73 74 75 76 77 65 66 67 88 89 90 91 68 69 78 79 80 81 82 83 84 85 86 87 60 61 62 63 64
317 318 319 320 315 326 327 316 321 322 323 324 325 252 313 314
68 69 78 79 80 81 82 83
70 71 72 73 74 75 76 77 65 66 67 88 89 90 91 68 69 78 79 80 81 82 83 84 85 86 87 61 62 63 64
62
70 71 72 73 74 75 68 69
107 106 105 104 103 102 100 101
107 106 105 104 103 102 92 93 94 95 96 97 98 99 108 109 120 121 122 123 100 101 110 111 112 113 114 115 116 117 118 119
139 138 137 136 135 134 132 133
139 138 137 136 135 134 124 125 126 127 128 129 130 131 140 141 152 153 154 155 132 133 142 143 144 145 146 147 148 149 150 151
317 318 319 320 315 326 327 316 321 322 323 324 325 313 314
317 318 319 316
230 231 232 233 234 235 228 229
70 71 72 73 74 75 76 77 65 66 67 88 89 90 91 68 69 78 79 80 81 82 83 84 85 86 87 60 61 63 64
263 264 265 266 267 268 269 270 258 259 260 281 282 283 284 261 262 271 272 273 274 275 276 277 278 279 280 254 255 256 257
263 264 265 266 267 268 261 262
65
61
263 264 265 266 267 268 269 270 258 259 260 281 282 283 284 261 262 271 272 273 274 275 276 277 278 279 280 253 254 255 256 257
171 170 169 168 167 166 156 157 158 159 160 161 162 163 172 173 184 185 186 187 164 165 174 175 176 177 178 179 180 181 182 183
230 231 232 233 234 235 236 237 225 226 227 248 249 250 251 228 229 238 239 240 241 242 243 244 245 246 247 220 221 222 223 224
203 202 201 200 199 198 188 189 190 191 192 193 194 195 204 205 216 217 218 219 196 197 206 207 208 209 210 211 212 213 214 215
36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 35 34 33 32 31 30 29 28
28
70 71 72 73 74 75 76 77 65 66 67 88 89 90 68 69 78 79 80 81 82 83 84 85 86 87 60 61 62 63 64
12 16 20 24
12 14 16 18 20 22 24 26
12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27
292 295 296 298 299 302 303 305 306 309 310 312 291 289 288 285
61 65
293 297 300 304 307 311 290 286
294 301 308 287`;

export const shapes: string = `r,0 r,0 r,0 n,1,0,1,tprel_add|0123
n,1,0,1,symbol|0
r,0 n,1,0,1,symbol|01
r,0 n,-2048,2047,1,lo,pcrel_lo,tprel_lo,tlsdesc_load_lo,tlsdesc_add_lo =,( r,0 =,) n,1,0,1,tlsdesc_call|0315
r,0 r,0 r,0|012
r,0 r,0|01
r,1 r,1 r,1|012
r,0 r,0 n,-2048,2047,1,lo,pcrel_lo,tprel_lo,tlsdesc_load_lo,tlsdesc_add_lo|012
r,0 r,0 r,0 n,0,3,1|0123
r,0 r,0 n,0,10,1|012
r,0 r,0 =,( r,0 =,)|013
r,0 r,0 =,( r,0 =,)|0013
r,1 r,1 =,( r,0 =,)|0013
r,0 n,0,1048575,1,pcrel_hi,got_pcrel_hi,tls_ie_pcrel_hi,tls_gd_pcrel_hi,tlsdesc_hi|01
r,0 r,0 shift|012
r,0 r,0 n,-4096,4094,2,symbol|012
r,0 n,-1,31,1,nonzero n,-4096,4094,2,symbol|012
=,( r,0 =,)|1
n,32,255,1|0
n,0,31,1|0
r,2 r,2|01
saved stack|01
r,0 csr r,0|012
r,0 csr n,0,31,1|012
r,0 r,0 r,0 n,0,31,1|0123
r,0 r,0 r,0|0012
r,0 r,0 n,-32,31,1|012
r,0 r,0 n,0,63,1|012
r,0 r,0 n,0,31,1 n,0,31,1|0123
r,0 n,-16,15,1 n,-4096,4094,2,symbol|012
r,0 r,0 n,0,3,1 n,0,31,1|0123
r,0 r,0 n,0,31,1|012
r,0 n,-2048,2047,1,lo,pcrel_lo,tprel_lo,tlsdesc_load_lo,tlsdesc_add_lo =,( r,0 =,)|031
r,0 r,0 n,0,31,1 n,0,31,1|00123
r,0 r,0 n,0,63,1|0012
r,0 =,( r,0 =,) n,-2048,2047,1,lo,pcrel_lo,tprel_lo,tlsdesc_load_lo,tlsdesc_add_lo|0224
r,0 r,0 =,( r,0 =,)|031
r,0 =,( r,0 =,) r,0|0224
r,0 r,0 r,0 n,0,31,1|00123
r,0 =,( r,0 =,) n,-2048,2047,1,lo,pcrel_lo,tprel_lo,tlsdesc_load_lo,tlsdesc_add_lo|2024
r,0 =,( r,0 =,) r,0|2024
r,0 r,0 n,-32,31,1|0012
r,0 r,0 n,0,7,1|012
r,0 r,0 n,0,15,1|012
r,0 r,3|001
r,3 n,-32,31,1|001
r,4 n,-512,496,16,nonzero|001
r,5 r,4 n,0,1020,4,nonzero|012
r,5 r,5|001
r,5 n,-32,31,1|001
r,5 n,-256,254,2,symbol|01
|
r,6 n,0,248,8 =,( r,5 =,)|031
r,7 n,0,504,8 =,( r,4 =,)|031
r,8 n,0,124,4 =,( r,5 =,)|031
r,9 n,0,252,4 =,( r,4 =,)|031
n,-2048,2046,2,symbol|0
r,3|0
r,5 n,0,3,1 =,( r,5 =,)|031
r,5 n,0,248,8 =,( r,5 =,)|031
r,3 n,0,504,8 =,( r,4 =,)|031
r,10 n,0,504,8 =,( r,4 =,)|031
r,11 n,0,248,8 =,( r,5 =,)|031
r,5 n,0,2,2 =,( r,5 =,)|031
r,0 n,-32,31,1|01
r,13 upper|01
r,5 n,0,124,4 =,( r,5 =,)|031
r,3 n,0,252,4 =,( r,4 =,)|031
r,0 r,3|01
n,-32,31,1,nonzero|0
r,5|00
r,0 n,0,504,8 =,( r,4 =,)|031
r,1 n,0,504,8 =,( r,4 =,)|031
r,0 shift|001
r,5 shift|001
r,16|0
r,17|0
r,0 n,0,252,4 =,( r,4 =,)|031
r,7 r,7 r,7 rounding|0123
r,1 r,1 r,1 rounding|0123
r,0 r,0 r,0 rounding|0123
r,19 r,19 r,19 rounding|0123
r,20 r,20 r,20 rounding|0123
r,21 r,21 r,21 rounding|0123
r,9 r,9 r,9 rounding|0123
r,18 r,18 r,18 rounding|0123
r,0 r,7|01
r,0 r,1|01
r,0 r,19|01
r,0 r,20|01
r,0 r,21|01
r,0 r,9|01
r,0 r,18|01
r,0 r,7 rounding|012
r,19 r,9 rounding|012
r,7 r,19 exactRounding|012
r,1 r,20 exactRounding|012
r,0 r,20 exactRounding|012
r,7 r,0 rounding|012
r,0 r,0 rounding|012
r,7 r,21 rounding|012
r,7 r,9 exactRounding|012
r,1 r,18 exactRounding|012
r,0 r,18 exactRounding|012
r,7 r,0 exactRounding|012
r,1 r,0 exactRounding|012
r,0 r,0 exactRounding|012
r,19 r,7 rounding|012
r,20 r,1 rounding|012
r,20 r,0 rounding|012
r,19 r,0 rounding|012
r,20 r,18 rounding|012
r,0 r,19 rounding|012
r,0 r,20 rounding|012
r,0 r,21 rounding|012
r,0 r,9 rounding|012
r,0 r,18 rounding|012
r,21 r,7 exactRounding|012
r,21 r,0 exactRounding|012
r,21 r,9 exactRounding|012
r,9 r,19 exactRounding|012
r,9 r,7 rounding|012
r,18 r,1 rounding|012
r,18 r,0 rounding|012
r,18 r,20 exactRounding|012
r,9 r,0 rounding|012
r,9 r,21 rounding|012
r,0 r,1 rounding|012
fence fence|01
r,0 r,7 r,7|012
r,0 r,1 r,1|012
r,0 r,19 r,19|012
r,0 r,20 r,20|012
r,0 r,21 r,21|012
r,0 r,9 r,9|012
r,0 r,18 r,18|012
r,7 n,-2048,2047,1,lo,pcrel_lo,tprel_lo,tlsdesc_load_lo,tlsdesc_add_lo =,( r,0 =,)|031
r,19 n,-2048,2047,1,lo,pcrel_lo,tprel_lo,tlsdesc_load_lo,tlsdesc_add_lo =,( r,0 =,)|031
r,7 float|01
r,19 float|01
r,21 float|01
r,9 float|01
r,21 n,-2048,2047,1,lo,pcrel_lo,tprel_lo,tlsdesc_load_lo,tlsdesc_add_lo =,( r,0 =,)|031
r,9 n,-2048,2047,1,lo,pcrel_lo,tprel_lo,tlsdesc_load_lo,tlsdesc_add_lo =,( r,0 =,)|031
r,7 r,7 r,7 r,7 rounding|01234
r,1 r,1 r,1 r,1 rounding|01234
r,0 r,0 r,0 r,0 rounding|01234
r,19 r,19 r,19 r,19 rounding|01234
r,20 r,20 r,20 r,20 rounding|01234
r,21 r,21 r,21 r,21 rounding|01234
r,9 r,9 r,9 r,9 rounding|01234
r,18 r,18 r,18 r,18 rounding|01234
r,7 r,7 r,7|012
r,19 r,19 r,19|012
r,21 r,21 r,21|012
r,9 r,9 r,9|012
r,20 r,20 r,20|012
r,18 r,18 r,18|012
r,7 r,0 r,0|012
r,21 r,0 r,0|012
r,7 r,0|01
r,19 r,0|01
r,9 r,0|01
r,7 r,7 rounding|012
r,19 r,19 rounding|012
r,21 r,21 rounding|012
r,9 r,9 rounding|012
r,1 r,1 rounding|012
r,20 r,20 rounding|012
r,18 r,18 rounding|012
r,0 =,( r,0 =,)|02
r,0 n,-1048576,1048574,2,symbol|01
r,1 n,-2048,2047,1,lo,pcrel_lo,tprel_lo,tlsdesc_load_lo,tlsdesc_add_lo =,( r,0 =,)|031
r,0 n,0,1048575,1,hi,tprel_hi|01
r,0 r,0 r,0 r,0|0213
r,0 r,0 n,0,120,8 =,( r,0 =,)|0142
r,0 r,0 n,0,124,4 =,( r,0 =,)|0142
n,0,31,1 n,0,511,1 =,( r,0 =,)|310
r,0 r,1 r,0|012
r,0 r,1 n,0,63,1|012
r,0 n,-2147483648,2147483647,1|01
r,0 shift n,-1024,1022,2,symbol|012
r,0 n,0,127,1 n,-1024,1022,2,symbol|012
r,0 r,0 shift shift|0123
r,19 r,9|01
r,9 r,19|01
r,0 r,0 r,0|021
r,22 r,22 r,22 mask|0123
r,22 r,22|01
r,22 r,9 r,22 mask|0213
r,22 r,22 mask|012
r,22 =,( r,0 =,)|02
r,22 =,( r,0 =,) mask|024
r,1 r,1 r,0|012
r,0 n,-128,127,1|01
r,1 n,-128,127,1|01
r,1 n,-512,511,1|01
r,0 n,-512,511,1|01
r,1 r,0 r,0|0012
r,1 r,0 r,0|012
r,0 r,1 n,0,15,1|012
r,0 r,1 n,0,31,1|012
n,-2048,2016,32 =,( r,0 =,)|20
r,1 r,1|01
r,1 r,1 n,0,15,1|012
r,1 r,1 n,0,31,1|012
r,1 r,1 n,0,7,1|012
r,1 r,0 n,0,15,1|012
r,1 r,0 n,0,31,1|012
r,3 r,3 r,3|012
r,3 n,-16,15,1,nonzero n,-4096,4094,2,symbol|012
r,3 n,1,31,1 n,-4096,4094,2,symbol|012
r,3 r,3|01
n,0,1023,1|0
r,0 r,0 r,3|012
r,0 n,0,31,1 r,3|012
r,3 n,6,32,1|001
r,5 r,5 n,0,31,1|0012
r,3 r,3 n,1,32,1 n,0,31,1|0123
r,3 r,24 n,1,32,1 n,0,31,1|0123
r,3 r,24 r,3|012
r,3 n,-2147483648,2147483647,1,symbol|001
r,3 r,3 n,-33554432,33554431,1|012
r,3 n,-32768,32767,1,nonzero n,-4096,4094,2,symbol|012
r,3 n,1,65535,1 n,-4096,4094,2,symbol|012
n,-2147483648,2147483646,2,symbol|0
r,0 n,-33554432,33554431,1 =,( r,0 =,)|031
r,3 n,-2147483648,2147483647,1,symbol|01
r,3 r,0 n,1,32,1 n,0,31,1|00123
r,3 r,0 r,3|0012
r,3 n,-16,15,1 n,1,32,1 n,0,31,1|00123
r,3 r,3 n,-1024,1023,1|0012
r,3 n,0,16380,4 =,( r,0 =,)|031
r,3 n,-524288,524287,1,qc.abs20|01
r,3 r,3 r,3 n,-16,15,1|00123
r,3 r,3 n,-16,15,1 n,-16,15,1|00123
r,3 r,3 n,0,31,1 n,-16,15,1|00123
r,0 r,0 r,3 n,0,7,1|0123
r,3 r,3 n,0,124,4 =,( r,0 =,)|0412
r,3 n,1,31,1 n,0,124,4 =,( r,0 =,)|0412
r,3 r,3 n,-2048,2047,1,lo,pcrel_lo,tprel_lo,tlsdesc_load_lo,tlsdesc_add_lo|0012
r,3 r,3 r,3 r,3|00123
r,3 r,3 n,-16,15,1 r,3|00123
r,3 r,3 n,0,31,1 r,3|00123
r,0 n,0,16380,4 =,( r,0 =,)|031
n,0,255,1|0
r,3 n,-16,15,1 r,3 r,3|00123
r,3 n,-16,15,1 r,3 n,-16,15,1|00123
r,0 r,3 n,0,124,4 =,( r,0 =,)|0412
r,0 n,1,31,1 n,0,124,4 =,( r,0 =,)|0412
r,3 r,3 r,3 n,4,31,1|0123
r,3 r,0 r,3|012
r,3 r,3 n,0,2047,1|012
r,5 n,0,31,1 =,( r,5 =,)|031
r,5 n,0,15,1 =,( r,4 =,)|031
r,5 n,0,62,2 =,( r,5 =,)|031
r,5 n,0,30,2 =,( r,4 =,)|031
r,0 r,22 n,0,31,1|012
r,22 r,0 n,0,31,1|0012
r,22|0
r,0|0
r,25 r,22 r,22|012
r,26 r,22 r,22|012
n,0,1,1 n,0,31,1 r,22 r,9|0123
n,0,1,1 r,22 r,22 r,9|0123
n,0,3,1 n,0,31,1 n,0,31,1 n,-16,15,1|0123
n,0,3,1 n,0,31,1 r,22 n,-16,15,1|0123
n,0,3,1 r,22 r,22 n,-16,15,1|0123
n,0,3,1 n,0,31,1 r,22 r,22|0123
n,0,3,1 r,22 r,22 r,22|0123
n,0,1,1 r,22 r,22 r,9|1023
n,0,1,1 r,22 r,22 r,9|10123
n,0,3,1 n,0,31,1 r,22 n,-16,15,1|2013
n,0,3,1 r,22 r,22 n,-16,15,1|1023
n,0,3,1 r,22 r,22 n,-16,15,1|10123
n,0,3,1 r,22 r,22 r,22|1023
n,0,3,1 r,22 r,22 r,22|10123
n,0,3,1 n,0,31,1 r,22 r,0|2013
n,0,3,1 r,22 r,22 r,0|1023
n,0,3,1 r,22 r,22 r,0|10123
n,0,3,1 n,0,31,1 n,0,31,1 r,0|0123
n,0,3,1 n,0,31,1 r,22 r,0|0123
n,0,3,1 r,22 r,22 r,0|0123
r,22 r,22 r,9 mask|0123
r,22 r,22 r,22|012
r,0 r,22|01
r,22 r,0|01
r,27|0
r,28 r,22 r,22|012
r,28 r,28 r,22|012
r,29|0
r,7 r,0 r,0 n,0,3,1|0123
r,9 r,0 r,0 n,0,3,1|0123
r,0 =,( r,0 =,) n,-16,15,1 n,0,3,1|02245
r,0 r,0 =,( r,0 =,) n,0,3,1 n,4,4,1|01356
r,0 r,0 =,( r,0 =,) n,0,3,1 n,3,3,1|01356
r,0 =,( r,0 =,) n,-16,15,1 n,0,3,1|20245
r,22 r,22 r,22 mask|00123
r,22 r,0 r,22 mask|00123
r,22 r,22 r,0 mask|0123
r,22 r,22 n,-16,15,1 r,23|0123
r,22 r,22 r,22 r,23|0123
r,22 r,22 r,0 r,23|0123
r,22 r,22 n,-16,15,1 mask|0123
r,22 r,22|001
r,22 r,22 n,0,31,1|012
r,22 r,22 n,0,31,1|0012
r,0 r,22 mask|012
r,22 r,9 r,22 mask|00123
r,22 r,22 r,9 r,23|0123
r,9 r,22|01
r,22 r,9|001
r,22 r,9|01
r,22 r,22 r,22|0012
r,22 mask|01
r,28 =,( r,0 =,)|02
r,30 =,( r,0 =,)|02
r,31 =,( r,0 =,)|02
r,22 =,( r,0 =,) r,22 mask|0245
r,22 =,( r,0 =,) r,0 mask|0245
r,22 r,22 n,-16,15,1|012
r,22 r,22 r,0|012
r,28 r,28|01
r,30 r,30|01
r,31 r,31|01
r,22 r,0|001
r,22 n,-16,15,1|01
r,22 r,22 n,0,31,1 mask|0123
r,22 r,22 r,0 mask|00123
r,22 r,22 n,0,63,1 mask|0123
r,0 n,0,31,1 vtype|012
r,0 r,0 vtype|012
r,1 r,0 n,0,63,1|012`;

export const requirements: string = `
32bit+experimental-p
experimental-p
64bit+experimental-p
64bit
64bit+zba
32bit+zknd
32bit+zkne
64bit+zknd
64bit+zkne
64bit+zknd 64bit+zkne
zabha
64bit+zaamo
zaamo
zabha+zacas
32bit+zacas
64bit+zacas
zacas
zbb zbkb
zbs
experimental-zibi
zbkb
zicbom
zicboz
zbc zbkc
zbc
zbb
64bit+zbb
zcmt
zcmp
32bit+xcvalu
32bit+xcvsimd
32bit+xcvbitmanip
32bit+xcvbi
32bit+xcvelw
32bit+xcvmem
32bit+xcvmac
c zca
64bit+c 64bit+zca
zcd c+d
32bit+zcf 32bit+c+f
32bit+c 32bit+zca
zcb
32bit+zclsd
zcmop
zcb+zmmul
zbb+zcb
zcmop+experimental-zicfiss
64bit+zba+zcb
m
64bit+m
d
32bit+zdinx
64bit+zdinx
zfh
zhinx
q
f
zfinx
d+zfa
zfbfmin
d+zfh d+zfhmin
32bit+zdinx+zhinx 32bit+zdinx+zhinxmin
64bit+zdinx+zhinx 64bit+zdinx+zhinxmin
64bit+d
64bit+zfh
64bit+zhinx
zfh zfhmin
zhinx zhinxmin
64bit+q
64bit+f
64bit+zfinx
zfa+zfh
q+zfa
zfa
zfh zfhmin zfbfmin
zfa+zfh zfa+zvfh
32bit+d+zfa
64bit+q+zfa
h
svinval
64bit+h
zalasr
64bit+zalasr
32bit+zilsd
64bit+zalrsc
zalrsc
xmipscmov
xmipsexectl
xmipslsp
xmipscbop
smrnmi
zimop
zmmul
64bit+zmmul
xandesperf
xandesbfhcvt
64bit+xandesperf
xandesvdot
xandesvbfhcvt
xandesvpackfph
xandesvsinth
xandesvsintload
64bit+zbkb
zicbop
32bit+xqcia
32bit+xqcibi
32bit+xqcibm
32bit+xqciint
xqccmp
32bit+xqcicsr
32bit+xqciac
32bit+xqcicm
32bit+xqcisync
32bit+xqcilia
32bit+xqcilb
32bit+xqcilo
32bit+xqcili
32bit+xqciio
32bit+xqcicli
32bit+xqcisls
32bit+xqcilsm
32bit+xqcisim
32bit+xqcics
32bit+xwchc
32bit+zbb 32bit+zbkb
64bit+zbb 64bit+zbkb
experimental-xrivosvisni
experimental-xrivosvizip
smctr ssctr
xsifivecdiscarddlone
xsfcease
xsifivecflushdlone
xsfmm32a8f
xsfmm32a16f xsfmm32a32f xsfmm64a64f
xsfmm32a8i
xsfvcp
xsfvfexpa
xsfvfexp16e xsfvfexp32e
xsfvfnrclipxfqf
xsfvfwmaccqqq
xsfmmbase
xsfvqmaccdod
xsfvqmaccqoq
zba
zknh
64bit+zknh
32bit+zknh
zksh
zksed
xsmtvdot
64bit+experimental-zicfiss
experimental-zicfiss
xtheadba
xtheadcmo
xtheadbb
d+xtheadfmemidx
f+xtheadfmemidx
64bit+d+xtheadfmemidx
64bit+f+xtheadfmemidx
xtheadmemidx
64bit+xtheadmempair
64bit+xtheadmemidx
xtheadmempair
xtheadmac
64bit+xtheadmac
xtheadcondmov
64bit+xtheadbb
xtheadsync
xtheadbs
xtheadvdot
32bit+zbkb
v zve32x
zvkned
zvkb
zvbb
zvbc experimental-zvbc32e
v zve32f
zvfbfmin experimental-zvfofp8min
experimental-zvfofp8min
zvfbfwma
experimental-zvkgs
zvkg
v zve64x
64bit+v 64bit+zve64x
experimental-zvqdotq
zvknha zvknhb
zvksh
zvksed
xventanacondops
zawrs
zbkx
32bit+zbb`;

export const mnemonics: string = `aadd 13375,4,1
aaddu 13376,4,1
abs 13377,5,2
absw 13378,5,3
add 352,0,0 13379,4,0
add.uw 13384,4,5
addd 13380,6,1
addi 13381,7,0
addiw 13382,7,4
addw 13383,4,4
aes32dsi 13385,8,6
aes32dsmi 13386,8,6
aes32esi 13387,8,7
aes32esmi 13388,8,7
aes64ds 13389,4,8
aes64dsm 13390,4,8
aes64es 13391,4,9
aes64esm 13392,4,9
aes64im 13393,5,8
aes64ks1i 13394,9,10
aes64ks2 13395,4,10
amoadd.b 13396,10,11
amoadd.b.aq 13397,10,11
amoadd.b.aqrl 13398,10,11
amoadd.b.rl 13399,10,11
amoadd.d 13400,10,12
amoadd.d.aq 13401,10,12
amoadd.d.aqrl 13402,10,12
amoadd.d.rl 13403,10,12
amoadd.h 13404,10,11
amoadd.h.aq 13405,10,11
amoadd.h.aqrl 13406,10,11
amoadd.h.rl 13407,10,11
amoadd.w 13408,10,13
amoadd.w.aq 13409,10,13
amoadd.w.aqrl 13410,10,13
amoadd.w.rl 13411,10,13
amoand.b 13412,10,11
amoand.b.aq 13413,10,11
amoand.b.aqrl 13414,10,11
amoand.b.rl 13415,10,11
amoand.d 13416,10,12
amoand.d.aq 13417,10,12
amoand.d.aqrl 13418,10,12
amoand.d.rl 13419,10,12
amoand.h 13420,10,11
amoand.h.aq 13421,10,11
amoand.h.aqrl 13422,10,11
amoand.h.rl 13423,10,11
amoand.w 13424,10,13
amoand.w.aq 13425,10,13
amoand.w.aqrl 13426,10,13
amoand.w.rl 13427,10,13
amocas.b 13428,11,14
amocas.b.aq 13429,11,14
amocas.b.aqrl 13430,11,14
amocas.b.rl 13431,11,14
amocas.d 13432,12,15 13436,11,16
amocas.d.aq 13433,12,15 13437,11,16
amocas.d.aqrl 13434,12,15 13438,11,16
amocas.d.rl 13435,12,15 13439,11,16
amocas.h 13440,11,14
amocas.h.aq 13441,11,14
amocas.h.aqrl 13442,11,14
amocas.h.rl 13443,11,14
amocas.q 13444,12,16
amocas.q.aq 13445,12,16
amocas.q.aqrl 13446,12,16
amocas.q.rl 13447,12,16
amocas.w 13448,11,17
amocas.w.aq 13449,11,17
amocas.w.aqrl 13450,11,17
amocas.w.rl 13451,11,17
amomax.b 13468,10,11
amomax.b.aq 13469,10,11
amomax.b.aqrl 13470,10,11
amomax.b.rl 13471,10,11
amomax.d 13472,10,12
amomax.d.aq 13473,10,12
amomax.d.aqrl 13474,10,12
amomax.d.rl 13475,10,12
amomax.h 13476,10,11
amomax.h.aq 13477,10,11
amomax.h.aqrl 13478,10,11
amomax.h.rl 13479,10,11
amomax.w 13480,10,13
amomax.w.aq 13481,10,13
amomax.w.aqrl 13482,10,13
amomax.w.rl 13483,10,13
amomaxu.b 13452,10,11
amomaxu.b.aq 13453,10,11
amomaxu.b.aqrl 13454,10,11
amomaxu.b.rl 13455,10,11
amomaxu.d 13456,10,12
amomaxu.d.aq 13457,10,12
amomaxu.d.aqrl 13458,10,12
amomaxu.d.rl 13459,10,12
amomaxu.h 13460,10,11
amomaxu.h.aq 13461,10,11
amomaxu.h.aqrl 13462,10,11
amomaxu.h.rl 13463,10,11
amomaxu.w 13464,10,13
amomaxu.w.aq 13465,10,13
amomaxu.w.aqrl 13466,10,13
amomaxu.w.rl 13467,10,13
amomin.b 13500,10,11
amomin.b.aq 13501,10,11
amomin.b.aqrl 13502,10,11
amomin.b.rl 13503,10,11
amomin.d 13504,10,12
amomin.d.aq 13505,10,12
amomin.d.aqrl 13506,10,12
amomin.d.rl 13507,10,12
amomin.h 13508,10,11
amomin.h.aq 13509,10,11
amomin.h.aqrl 13510,10,11
amomin.h.rl 13511,10,11
amomin.w 13512,10,13
amomin.w.aq 13513,10,13
amomin.w.aqrl 13514,10,13
amomin.w.rl 13515,10,13
amominu.b 13484,10,11
amominu.b.aq 13485,10,11
amominu.b.aqrl 13486,10,11
amominu.b.rl 13487,10,11
amominu.d 13488,10,12
amominu.d.aq 13489,10,12
amominu.d.aqrl 13490,10,12
amominu.d.rl 13491,10,12
amominu.h 13492,10,11
amominu.h.aq 13493,10,11
amominu.h.aqrl 13494,10,11
amominu.h.rl 13495,10,11
amominu.w 13496,10,13
amominu.w.aq 13497,10,13
amominu.w.aqrl 13498,10,13
amominu.w.rl 13499,10,13
amoor.b 13516,10,11
amoor.b.aq 13517,10,11
amoor.b.aqrl 13518,10,11
amoor.b.rl 13519,10,11
amoor.d 13520,10,12
amoor.d.aq 13521,10,12
amoor.d.aqrl 13522,10,12
amoor.d.rl 13523,10,12
amoor.h 13524,10,11
amoor.h.aq 13525,10,11
amoor.h.aqrl 13526,10,11
amoor.h.rl 13527,10,11
amoor.w 13528,10,13
amoor.w.aq 13529,10,13
amoor.w.aqrl 13530,10,13
amoor.w.rl 13531,10,13
amoswap.b 13532,10,11
amoswap.b.aq 13533,10,11
amoswap.b.aqrl 13534,10,11
amoswap.b.rl 13535,10,11
amoswap.d 13536,10,12
amoswap.d.aq 13537,10,12
amoswap.d.aqrl 13538,10,12
amoswap.d.rl 13539,10,12
amoswap.h 13540,10,11
amoswap.h.aq 13541,10,11
amoswap.h.aqrl 13542,10,11
amoswap.h.rl 13543,10,11
amoswap.w 13544,10,13
amoswap.w.aq 13545,10,13
amoswap.w.aqrl 13546,10,13
amoswap.w.rl 13547,10,13
amoxor.b 13548,10,11
amoxor.b.aq 13549,10,11
amoxor.b.aqrl 13550,10,11
amoxor.b.rl 13551,10,11
amoxor.d 13552,10,12
amoxor.d.aq 13553,10,12
amoxor.d.aqrl 13554,10,12
amoxor.d.rl 13555,10,12
amoxor.h 13556,10,11
amoxor.h.aq 13557,10,11
amoxor.h.aqrl 13558,10,11
amoxor.h.rl 13559,10,11
amoxor.w 13560,10,13
amoxor.w.aq 13561,10,13
amoxor.w.aqrl 13562,10,13
amoxor.w.rl 13563,10,13
and 13564,4,0
andi 13565,7,0
andn 13566,4,18
asub 13567,4,1
asubu 13568,4,1
auipc 13569,13,0
bclr 13570,4,19
bclri 13571,14,19
beq 13572,15,0
beqi 13573,16,20
bext 13574,4,19
bexti 13575,14,19
bge 13576,15,0
bgeu 13577,15,0
binv 13578,4,19
binvi 13579,14,19
blt 13580,15,0
bltu 13581,15,0
bne 13582,15,0
bnei 13583,16,20
brev8 13584,5,21
bset 13585,4,19
bseti 13586,14,19
c.add 13930,44,37
c.addi 13931,45,37
c.addi16sp 13932,46,37
c.addi4spn 13933,47,37
c.addiw 13934,45,38
c.addw 13935,48,38
c.and 13936,48,37
c.andi 13937,49,37
c.beqz 13938,50,37
c.bnez 13939,50,37
c.ebreak 13940,51,37
c.fld 13941,52,39
c.fldsp 13942,53,39
c.flw 13943,54,40
c.flwsp 13944,55,40
c.fsd 13945,52,39
c.fsdsp 13946,53,39
c.fsw 13947,54,40
c.fswsp 13948,55,40
c.j 13949,56,37
c.jal 13950,56,41
c.jalr 13951,57,37
c.jr 13952,57,37
c.lbu 13953,58,42
c.ld 13954,59,38 13957,62,43
c.ldsp 13955,60,38 13956,61,43
c.lh 13958,63,42
c.lhu 13959,63,42
c.li 13961,64,37
c.lui 13962,65,37
c.lw 13963,66,37
c.lwsp 13964,67,37
c.mop.1 13967,51,44
c.mop.11 13968,51,44
c.mop.13 13969,51,44
c.mop.15 13970,51,44
c.mop.3 13971,51,44
c.mop.5 13972,51,44
c.mop.7 13973,51,44
c.mop.9 13974,51,44
c.mul 13975,48,45
c.mv 13976,68,37
c.nop 13977,51,37 13978,69,37
c.not 13979,70,42
c.or 13980,48,37
c.sb 13981,58,42
c.sd 13982,59,38 13985,62,43
c.sdsp 13983,71,38 13984,72,43
c.sext.b 13986,70,46
c.sext.h 13987,70,46
c.sh 13988,63,42
c.slli 13990,73,37
c.srai 13991,74,37
c.srli 13992,74,37
c.sspopchk 13993,75,47
c.sspush 13994,76,47
c.sub 13995,48,37
c.subw 13996,48,38
c.sw 13997,66,37
c.swsp 13998,77,37
c.unimp 14001,51,37
c.xor 14002,48,37
c.zext.b 14003,70,42
c.zext.h 14004,70,46
c.zext.w 14005,70,48
call 379,1,0 383,2,0
cbo.clean 13587,17,22
cbo.flush 13588,17,22
cbo.inval 13589,17,22
cbo.zero 13590,17,23
clmul 13591,4,24
clmulh 13592,4,24
clmulr 13593,4,25
cls 13594,5,2
clsw 13595,5,3
clz 13596,5,26
clzw 13597,5,27
cm.jalt 13598,18,28
cm.jt 13599,19,28
cm.mva01s 13600,20,29
cm.mvsa01 13601,20,29
cm.pop 13602,21,29
cm.popret 13603,21,29
cm.popretz 13604,21,29
cm.push 13605,21,29
cpop 13606,5,26
cpopw 13607,5,27
csrrc 13608,22,0
csrrci 13609,23,0
csrrs 13610,22,0
csrrsi 13611,23,0
csrrw 13612,22,0
csrrwi 13613,23,0
ctz 13614,5,26
ctzw 13615,5,27
cv.abs 13616,5,30
cv.abs.b 13617,5,31
cv.abs.h 13618,5,31
cv.add.b 13627,4,31
cv.add.div2 13628,4,31
cv.add.div4 13629,4,31
cv.add.div8 13630,4,31
cv.add.h 13631,4,31
cv.add.sc.b 13634,4,31
cv.add.sc.h 13635,4,31
cv.add.sci.b 13632,26,31
cv.add.sci.h 13633,26,31
cv.addn 13619,24,30
cv.addnr 13620,25,30
cv.addrn 13621,24,30
cv.addrnr 13622,25,30
cv.addun 13623,24,30
cv.addunr 13624,25,30
cv.addurn 13625,24,30
cv.addurnr 13626,25,30
cv.and.b 13636,4,31
cv.and.h 13637,4,31
cv.and.sc.b 13640,4,31
cv.and.sc.h 13641,4,31
cv.and.sci.b 13638,26,31
cv.and.sci.h 13639,26,31
cv.avg.b 13648,4,31
cv.avg.h 13649,4,31
cv.avg.sc.b 13652,4,31
cv.avg.sc.h 13653,4,31
cv.avg.sci.b 13650,26,31
cv.avg.sci.h 13651,26,31
cv.avgu.b 13642,4,31
cv.avgu.h 13643,4,31
cv.avgu.sc.b 13646,4,31
cv.avgu.sc.h 13647,4,31
cv.avgu.sci.b 13644,27,31
cv.avgu.sci.h 13645,27,31
cv.bclr 13654,28,32
cv.bclrr 13655,4,32
cv.beqimm 13656,29,33
cv.bitrev 13657,30,32
cv.bneimm 13658,29,33
cv.bset 13659,28,32
cv.bsetr 13660,4,32
cv.clb 13661,5,32
cv.clip 13662,31,30
cv.clipr 13663,4,30
cv.clipu 13664,31,30
cv.clipur 13665,4,30
cv.cmpeq.b 13666,4,31
cv.cmpeq.h 13667,4,31
cv.cmpeq.sc.b 13670,4,31
cv.cmpeq.sc.h 13671,4,31
cv.cmpeq.sci.b 13668,26,31
cv.cmpeq.sci.h 13669,26,31
cv.cmpge.b 13678,4,31
cv.cmpge.h 13679,4,31
cv.cmpge.sc.b 13682,4,31
cv.cmpge.sc.h 13683,4,31
cv.cmpge.sci.b 13680,26,31
cv.cmpge.sci.h 13681,26,31
cv.cmpgeu.b 13672,4,31
cv.cmpgeu.h 13673,4,31
cv.cmpgeu.sc.b 13676,4,31
cv.cmpgeu.sc.h 13677,4,31
cv.cmpgeu.sci.b 13674,27,31
cv.cmpgeu.sci.h 13675,27,31
cv.cmpgt.b 13690,4,31
cv.cmpgt.h 13691,4,31
cv.cmpgt.sc.b 13694,4,31
cv.cmpgt.sc.h 13695,4,31
cv.cmpgt.sci.b 13692,26,31
cv.cmpgt.sci.h 13693,26,31
cv.cmpgtu.b 13684,4,31
cv.cmpgtu.h 13685,4,31
cv.cmpgtu.sc.b 13688,4,31
cv.cmpgtu.sc.h 13689,4,31
cv.cmpgtu.sci.b 13686,27,31
cv.cmpgtu.sci.h 13687,27,31
cv.cmple.b 13702,4,31
cv.cmple.h 13703,4,31
cv.cmple.sc.b 13706,4,31
cv.cmple.sc.h 13707,4,31
cv.cmple.sci.b 13704,26,31
cv.cmple.sci.h 13705,26,31
cv.cmpleu.b 13696,4,31
cv.cmpleu.h 13697,4,31
cv.cmpleu.sc.b 13700,4,31
cv.cmpleu.sc.h 13701,4,31
cv.cmpleu.sci.b 13698,27,31
cv.cmpleu.sci.h 13699,27,31
cv.cmplt.b 13714,4,31
cv.cmplt.h 13715,4,31
cv.cmplt.sc.b 13718,4,31
cv.cmplt.sc.h 13719,4,31
cv.cmplt.sci.b 13716,26,31
cv.cmplt.sci.h 13717,26,31
cv.cmpltu.b 13708,4,31
cv.cmpltu.h 13709,4,31
cv.cmpltu.sc.b 13712,4,31
cv.cmpltu.sc.h 13713,4,31
cv.cmpltu.sci.b 13710,27,31
cv.cmpltu.sci.h 13711,27,31
cv.cmpne.b 13720,4,31
cv.cmpne.h 13721,4,31
cv.cmpne.sc.b 13724,4,31
cv.cmpne.sc.h 13725,4,31
cv.cmpne.sci.b 13722,26,31
cv.cmpne.sci.h 13723,26,31
cv.cnt 13726,5,32
cv.cplxconj 13727,5,31
cv.cplxmul.i 13728,25,31
cv.cplxmul.i.div2 13729,25,31
cv.cplxmul.i.div4 13730,25,31
cv.cplxmul.i.div8 13731,25,31
cv.cplxmul.r 13732,25,31
cv.cplxmul.r.div2 13733,25,31
cv.cplxmul.r.div4 13734,25,31
cv.cplxmul.r.div8 13735,25,31
cv.dotsp.b 13736,4,31
cv.dotsp.h 13737,4,31
cv.dotsp.sc.b 13740,4,31
cv.dotsp.sc.h 13741,4,31
cv.dotsp.sci.b 13738,26,31
cv.dotsp.sci.h 13739,26,31
cv.dotup.b 13742,4,31
cv.dotup.h 13743,4,31
cv.dotup.sc.b 13746,4,31
cv.dotup.sc.h 13747,4,31
cv.dotup.sci.b 13744,27,31
cv.dotup.sci.h 13745,27,31
cv.dotusp.b 13748,4,31
cv.dotusp.h 13749,4,31
cv.dotusp.sc.b 13752,4,31
cv.dotusp.sc.h 13753,4,31
cv.dotusp.sci.b 13750,26,31
cv.dotusp.sci.h 13751,26,31
cv.elw 13754,32,34
cv.extbs 13755,5,30
cv.extbz 13756,5,30
cv.exths 13757,5,30
cv.exthz 13758,5,30
cv.extract 13759,28,32
cv.extract.b 13765,27,31
cv.extract.h 13766,27,31
cv.extractr 13760,4,32
cv.extractu 13761,28,32
cv.extractu.b 13763,27,31
cv.extractu.h 13764,27,31
cv.extractur 13762,4,32
cv.ff1 13767,5,32
cv.fl1 13768,5,32
cv.insert 13769,33,32
cv.insert.b 13771,34,31
cv.insert.h 13772,34,31
cv.insertr 13770,25,32
cv.lb 13776,35,35 13777,36,35 13778,37,35
cv.lbu 13773,35,35 13774,36,35 13775,37,35
cv.lh 13782,35,35 13783,36,35 13784,37,35
cv.lhu 13779,35,35 13780,36,35 13781,37,35
cv.lw 13785,35,35 13786,36,35 13787,37,35
cv.mac 13788,25,36
cv.machhsn 13789,38,36
cv.machhsrn 13790,38,36
cv.machhun 13791,38,36
cv.machhurn 13792,38,36
cv.macsn 13793,38,36
cv.macsrn 13794,38,36
cv.macun 13795,38,36
cv.macurn 13796,38,36
cv.max 13797,4,30
cv.max.b 13805,4,31
cv.max.h 13806,4,31
cv.max.sc.b 13809,4,31
cv.max.sc.h 13810,4,31
cv.max.sci.b 13807,26,31
cv.max.sci.h 13808,26,31
cv.maxu 13798,4,30
cv.maxu.b 13799,4,31
cv.maxu.h 13800,4,31
cv.maxu.sc.b 13803,4,31
cv.maxu.sc.h 13804,4,31
cv.maxu.sci.b 13801,27,31
cv.maxu.sci.h 13802,27,31
cv.min 13811,4,30
cv.min.b 13819,4,31
cv.min.h 13820,4,31
cv.min.sc.b 13823,4,31
cv.min.sc.h 13824,4,31
cv.min.sci.b 13821,26,31
cv.min.sci.h 13822,26,31
cv.minu 13812,4,30
cv.minu.b 13813,4,31
cv.minu.h 13814,4,31
cv.minu.sc.b 13817,4,31
cv.minu.sc.h 13818,4,31
cv.minu.sci.b 13815,27,31
cv.minu.sci.h 13816,27,31
cv.msu 13825,25,36
cv.mulhhsn 13826,24,36
cv.mulhhsrn 13827,24,36
cv.mulhhun 13828,24,36
cv.mulhhurn 13829,24,36
cv.mulsn 13830,24,36
cv.mulsrn 13831,24,36
cv.mulun 13832,24,36
cv.mulurn 13833,24,36
cv.or.b 13834,4,31
cv.or.h 13835,4,31
cv.or.sc.b 13838,4,31
cv.or.sc.h 13839,4,31
cv.or.sci.b 13836,26,31
cv.or.sci.h 13837,26,31
cv.pack 13840,4,31
cv.pack.h 13843,4,31
cv.packhi.b 13841,25,31
cv.packlo.b 13842,25,31
cv.ror 13844,4,32
cv.sb 13845,39,35 13846,36,35 13847,40,35
cv.sdotsp.b 13848,25,31
cv.sdotsp.h 13849,25,31
cv.sdotsp.sc.b 13852,25,31
cv.sdotsp.sc.h 13853,25,31
cv.sdotsp.sci.b 13850,41,31
cv.sdotsp.sci.h 13851,41,31
cv.sdotup.b 13854,25,31
cv.sdotup.h 13855,25,31
cv.sdotup.sc.b 13858,25,31
cv.sdotup.sc.h 13859,25,31
cv.sdotup.sci.b 13856,34,31
cv.sdotup.sci.h 13857,34,31
cv.sdotusp.b 13860,25,31
cv.sdotusp.h 13861,25,31
cv.sdotusp.sc.b 13864,25,31
cv.sdotusp.sc.h 13865,25,31
cv.sdotusp.sci.b 13862,41,31
cv.sdotusp.sci.h 13863,41,31
cv.sh 13875,39,35 13876,36,35 13877,40,35
cv.shuffle.b 13872,4,31
cv.shuffle.h 13873,4,31
cv.shuffle.sci.h 13874,27,31
cv.shuffle2.b 13866,25,31
cv.shuffle2.h 13867,25,31
cv.shufflei0.sci.b 13868,27,31
cv.shufflei1.sci.b 13869,27,31
cv.shufflei2.sci.b 13870,27,31
cv.shufflei3.sci.b 13871,27,31
cv.sle 13878,4,30
cv.sleu 13879,4,30
cv.sll.b 13880,4,31
cv.sll.h 13881,4,31
cv.sll.sc.b 13884,4,31
cv.sll.sc.h 13885,4,31
cv.sll.sci.b 13882,42,31
cv.sll.sci.h 13883,43,31
cv.sra.b 13886,4,31
cv.sra.h 13887,4,31
cv.sra.sc.b 13890,4,31
cv.sra.sc.h 13891,4,31
cv.sra.sci.b 13888,42,31
cv.sra.sci.h 13889,43,31
cv.srl.b 13892,4,31
cv.srl.h 13893,4,31
cv.srl.sc.b 13896,4,31
cv.srl.sc.h 13897,4,31
cv.srl.sci.b 13894,42,31
cv.srl.sci.h 13895,43,31
cv.sub.b 13910,4,31
cv.sub.div2 13911,4,31
cv.sub.div4 13912,4,31
cv.sub.div8 13913,4,31
cv.sub.h 13914,4,31
cv.sub.sc.b 13917,4,31
cv.sub.sc.h 13918,4,31
cv.sub.sci.b 13915,26,31
cv.sub.sci.h 13916,26,31
cv.subn 13898,24,30
cv.subnr 13899,25,30
cv.subrn 13900,24,30
cv.subrnr 13901,25,30
cv.subrotmj 13902,4,31
cv.subrotmj.div2 13903,4,31
cv.subrotmj.div4 13904,4,31
cv.subrotmj.div8 13905,4,31
cv.subun 13906,24,30
cv.subunr 13907,25,30
cv.suburn 13908,24,30
cv.suburnr 13909,25,30
cv.sw 13919,39,35 13920,36,35 13921,40,35
cv.xor.b 13922,4,31
cv.xor.h 13923,4,31
cv.xor.sc.b 13926,4,31
cv.xor.sc.h 13927,4,31
cv.xor.sci.b 13924,26,31
cv.xor.sci.h 13925,26,31
div 14006,4,49
divu 14007,4,49
divuw 14008,4,50
divw 14009,4,50
dret 14010,51,0
ebreak 14011,51,0
ecall 14012,51,0
fadd.d 14013,78,51 14014,79,52 14015,80,53
fadd.h 14016,81,54 14017,82,55
fadd.q 14018,83,56
fadd.s 14019,84,57 14020,85,58
fclass.d 14021,86,51 14022,87,52 14023,5,53
fclass.h 14024,88,54 14025,89,55
fclass.q 14026,90,56
fclass.s 14027,91,57 14028,92,58
fcvt.bf16.s 14030,94,60
fcvt.d.h 14031,95,61 14032,96,62 14033,97,63
fcvt.d.l 14034,98,64 14037,99,53
fcvt.d.lu 14035,98,64 14036,99,53
fcvt.d.q 14038,100,56
fcvt.d.s 14039,101,51 14040,102,52 14041,103,53
fcvt.d.w 14042,104,51 14046,105,52 14047,106,53
fcvt.d.wu 14043,104,51 14044,105,52 14045,106,53
fcvt.h.d 14048,107,61 14049,108,62 14050,109,63
fcvt.h.l 14051,110,65 14054,109,66
fcvt.h.lu 14052,110,65 14053,109,66
fcvt.h.s 14055,94,67 14056,111,68
fcvt.h.w 14057,110,54 14060,109,55
fcvt.h.wu 14058,110,54 14059,109,55
fcvt.l.d 14068,93,64 14069,99,53
fcvt.l.h 14070,112,65 14071,113,66
fcvt.l.q 14072,114,69
fcvt.l.s 14073,115,70 14074,116,71
fcvt.lu.d 14061,93,64 14062,99,53
fcvt.lu.h 14063,112,65 14064,113,66
fcvt.lu.q 14065,114,69
fcvt.lu.s 14066,115,70 14067,116,71
fcvt.q.d 14075,117,56
fcvt.q.l 14076,118,69
fcvt.q.lu 14077,118,69
fcvt.q.s 14078,119,56
fcvt.q.w 14079,118,56
fcvt.q.wu 14080,118,56
fcvt.s.bf16 14081,120,60
fcvt.s.d 14082,121,51 14083,122,52 14084,123,53
fcvt.s.h 14085,120,67 14086,124,68
fcvt.s.l 14087,125,70 14090,123,71
fcvt.s.lu 14088,125,70 14089,123,71
fcvt.s.q 14091,126,56
fcvt.s.w 14092,125,57 14095,123,58
fcvt.s.wu 14093,125,57 14094,123,58
fcvt.w.d 14104,93,51 14105,127,52 14106,99,53
fcvt.w.h 14107,112,54 14108,113,55
fcvt.w.q 14109,114,56
fcvt.w.s 14110,115,57 14111,116,58
fcvt.wu.d 14096,93,51 14097,127,52 14098,99,53
fcvt.wu.h 14099,112,54 14100,113,55
fcvt.wu.q 14101,114,56
fcvt.wu.s 14102,115,57 14103,116,58
fcvtmod.w.d 14029,93,59
fdiv.d 14112,78,51 14113,79,52 14114,80,53
fdiv.h 14115,81,54 14116,82,55
fdiv.q 14117,83,56
fdiv.s 14118,84,57 14119,85,58
fence 14120,128,0
fence.i 14121,51,0
fence.tso 14122,51,0
feq.d 14123,129,51 14124,130,52 14125,4,53
feq.h 14126,131,54 14127,132,55
feq.q 14128,133,56
feq.s 14129,134,57 14130,135,58
fld 14131,136,51
fle.d 14136,129,51 14137,130,52 14138,4,53
fle.h 14139,131,54 14140,132,55
fle.q 14141,133,56
fle.s 14142,134,57 14143,135,58
fleq.d 14132,129,59
fleq.h 14133,131,72
fleq.q 14134,133,73
fleq.s 14135,134,74
flh 14144,137,75
fli.d 14145,138,59
fli.h 14146,139,76
fli.q 14147,140,73
fli.s 14148,141,74
flq 14149,142,56
flt.d 14154,129,51 14155,130,52 14156,4,53
flt.h 14157,131,54 14158,132,55
flt.q 14159,133,56
flt.s 14160,134,57 14161,135,58
fltq.d 14150,129,59
fltq.h 14151,131,72
fltq.q 14152,133,73
fltq.s 14153,134,74
flw 14162,143,57
fmadd.d 14163,144,51 14164,145,52 14165,146,53
fmadd.h 14166,147,54 14167,148,55
fmadd.q 14168,149,56
fmadd.s 14169,150,57 14170,151,58
fmax.d 14175,152,51 14176,6,52 14177,4,53
fmax.h 14178,153,54 14179,156,55
fmax.q 14180,154,56
fmax.s 14181,155,57 14182,157,58
fmaxm.d 14171,152,59
fmaxm.h 14172,153,72
fmaxm.q 14173,154,73
fmaxm.s 14174,155,74
fmin.d 14187,152,51 14188,6,52 14189,4,53
fmin.h 14190,153,54 14191,156,55
fmin.q 14192,154,56
fmin.s 14193,155,57 14194,157,58
fminm.d 14183,152,59
fminm.h 14184,153,72
fminm.q 14185,154,73
fminm.s 14186,155,74
fmsub.d 14195,144,51 14196,145,52 14197,146,53
fmsub.h 14198,147,54 14199,148,55
fmsub.q 14200,149,56
fmsub.s 14201,150,57 14202,151,58
fmul.d 14203,78,51 14204,79,52 14205,80,53
fmul.h 14206,81,54 14207,82,55
fmul.q 14208,83,56
fmul.s 14209,84,57 14210,85,58
fmv.d.x 14215,160,64
fmv.h.x 14216,161,75
fmv.w.x 14217,162,57
fmv.x.d 14218,86,64
fmv.x.h 14219,88,75
fmv.x.w 14220,91,57
fmvh.x.d 14211,86,77
fmvh.x.q 14212,90,78
fmvp.d.x 14213,158,77
fmvp.q.x 14214,159,78
fnmadd.d 14222,144,51 14223,145,52 14224,146,53
fnmadd.h 14225,147,54 14226,148,55
fnmadd.q 14227,149,56
fnmadd.s 14228,150,57 14229,151,58
fnmsub.d 14230,144,51 14231,145,52 14232,146,53
fnmsub.h 14233,147,54 14234,148,55
fnmsub.q 14235,149,56
fnmsub.s 14236,150,57 14237,151,58
fround.d 14242,163,59
fround.h 14243,164,72
fround.q 14244,165,73
fround.s 14245,166,74
froundnx.d 14238,163,59
froundnx.h 14239,164,72
froundnx.q 14240,165,73
froundnx.s 14241,166,74
fsd 14246,136,51
fsgnj.d 14263,152,51 14264,6,52 14265,4,53
fsgnj.h 14266,153,54 14267,156,55
fsgnj.q 14268,154,56
fsgnj.s 14269,155,57 14270,157,58
fsgnjn.d 14247,152,51 14248,6,52 14249,4,53
fsgnjn.h 14250,153,54 14251,156,55
fsgnjn.q 14252,154,56
fsgnjn.s 14253,155,57 14254,157,58
fsgnjx.d 14255,152,51 14256,6,52 14257,4,53
fsgnjx.h 14258,153,54 14259,156,55
fsgnjx.q 14260,154,56
fsgnjx.s 14261,155,57 14262,157,58
fsh 14271,137,75
fsq 14272,142,56
fsqrt.d 14273,163,51 14274,167,52 14275,99,53
fsqrt.h 14276,164,54 14277,168,55
fsqrt.q 14278,165,56
fsqrt.s 14279,166,57 14280,169,58
fsub.d 14281,78,51 14282,79,52 14283,80,53
fsub.h 14284,81,54 14285,82,55
fsub.q 14286,83,56
fsub.s 14287,84,57 14288,85,58
fsw 14289,143,57
hfence.gvma 14290,5,79
hfence.vvma 14291,5,79
hinval.gvma 14292,5,80
hinval.vvma 14293,5,80
hlv.b 14296,170,79
hlv.bu 14297,170,79
hlv.d 14298,170,81
hlv.h 14299,170,79
hlv.hu 14300,170,79
hlv.w 14301,170,79
hlv.wu 14302,170,81
hlvx.hu 14294,170,79
hlvx.wu 14295,170,79
hsv.b 14303,170,79
hsv.d 14304,170,81
hsv.h 14305,170,79
hsv.w 14306,170,79
jal 14334,171,0
jalr 1302,3,0 14335,32,0
lb 14336,32,0
lb.aq 14338,170,82
lb.aqrl 14339,170,82
lbu 14337,32,0
ld 14340,32,4 14343,172,84
ld.aq 14341,170,83
ld.aqrl 14342,170,83
lh 14344,32,0
lh.aq 14346,170,82
lh.aqrl 14347,170,82
lhu 14345,32,0
lr.d 14349,170,85
lr.d.aq 14350,170,85
lr.d.aqrl 14351,170,85
lr.d.rl 14352,170,85
lr.w 14353,170,86
lr.w.aq 14354,170,86
lr.w.aqrl 14355,170,86
lr.w.rl 14356,170,86
lui 14357,173,0
lw 14358,32,0
lw.aq 14360,170,82
lw.aqrl 14361,170,82
lwu 14359,32,4
macc.h00 14373,25,1
macc.h01 14374,25,1
macc.h11 14375,25,1
macc.w00 14376,25,3
macc.w01 14377,25,3
macc.w11 14378,25,3
maccsu.h00 14363,25,1
maccsu.h11 14364,25,1
maccsu.w00 14365,25,3
maccsu.w11 14366,25,3
maccu.h00 14367,25,1
maccu.h01 14368,25,1
maccu.h11 14369,25,1
maccu.w00 14370,25,3
maccu.w01 14371,25,3
maccu.w11 14372,25,3
max 14379,4,26
maxu 14380,4,26
merge 14381,25,2
mhacc 14382,25,1
mhacc.h0 14387,25,1
mhacc.h1 14388,25,1
mhaccsu 14383,25,1
mhaccsu.h0 14384,25,1
mhaccsu.h1 14385,25,1
mhaccu 14386,25,1
mhracc 14389,25,1
mhraccsu 14390,25,1
mhraccu 14391,25,1
min 14392,4,26
minu 14393,4,26
mips.ccmov 14394,174,87
mips.ehb 14395,51,88
mips.ihb 14396,51,88
mips.ldp 14397,175,89
mips.lwp 14398,176,89
mips.pause 14399,51,88
mips.pref 14400,177,90
mips.sdp 14401,175,89
mips.swp 14402,176,89
mnret 14403,51,91
mop.r.0 14412,5,92
mop.r.1 14413,5,92
mop.r.10 14414,5,92
mop.r.11 14415,5,92
mop.r.12 14416,5,92
mop.r.13 14417,5,92
mop.r.14 14418,5,92
mop.r.15 14419,5,92
mop.r.16 14420,5,92
mop.r.17 14421,5,92
mop.r.18 14422,5,92
mop.r.19 14423,5,92
mop.r.2 14424,5,92
mop.r.20 14425,5,92
mop.r.21 14426,5,92
mop.r.22 14427,5,92
mop.r.23 14428,5,92
mop.r.24 14429,5,92
mop.r.25 14430,5,92
mop.r.26 14431,5,92
mop.r.27 14432,5,92
mop.r.28 14433,5,92
mop.r.29 14434,5,92
mop.r.3 14435,5,92
mop.r.30 14436,5,92
mop.r.31 14437,5,92
mop.r.4 14438,5,92
mop.r.5 14439,5,92
mop.r.6 14440,5,92
mop.r.7 14441,5,92
mop.r.8 14442,5,92
mop.r.9 14443,5,92
mop.rr.0 14404,4,92
mop.rr.1 14405,4,92
mop.rr.2 14406,4,92
mop.rr.3 14407,4,92
mop.rr.4 14408,4,92
mop.rr.5 14409,4,92
mop.rr.6 14410,4,92
mop.rr.7 14411,4,92
mqacc.h00 14444,25,1
mqacc.h01 14445,25,1
mqacc.h11 14446,25,1
mqacc.w00 14447,25,3
mqacc.w01 14448,25,3
mqacc.w11 14449,25,3
mqracc.h00 14450,25,1
mqracc.h01 14451,25,1
mqracc.h11 14452,25,1
mqracc.w00 14453,25,3
mqracc.w01 14454,25,3
mqracc.w11 14455,25,3
mret 14456,51,0
mseq 14457,4,1
mslt 14458,4,1
msltu 14459,4,1
mul 14460,4,93
mul.h00 14484,4,1
mul.h01 14485,4,1
mul.h11 14486,4,1
mul.w00 14487,4,3
mul.w01 14488,4,3
mul.w11 14489,4,3
mulh 14461,4,93
mulh.h0 14469,4,1
mulh.h1 14470,4,1
mulhr 14462,4,1
mulhrsu 14463,4,1
mulhru 14464,4,1
mulhsu 14465,4,93
mulhsu.h0 14466,4,1
mulhsu.h1 14467,4,1
mulhu 14468,4,93
mulq 14471,4,1
mulqr 14472,4,1
mulsu.h00 14473,4,1
mulsu.h11 14474,4,1
mulsu.w00 14475,4,3
mulsu.w11 14476,4,3
mulu.h00 14477,4,1
mulu.h01 14478,4,1
mulu.h11 14479,4,1
mulu.w00 14480,4,3
mulu.w01 14481,4,3
mulu.w11 14482,4,3
mulw 14483,4,94
mvm 14490,25,2
mvmn 14491,25,2
nclip 14492,178,1
nclipi 14493,179,1
nclipiu 14494,179,1
nclipr 14495,178,1
nclipri 14496,179,1
nclipriu 14497,179,1
nclipru 14498,178,1
nclipu 14499,178,1
nds.addigp 14500,180,95
nds.bbc 14501,181,95
nds.bbs 14502,181,95
nds.beqc 14503,182,95
nds.bfos 14504,183,95
nds.bfoz 14505,183,95
nds.bnec 14506,182,95
nds.fcvt.bf16.s 14507,184,96
nds.fcvt.s.bf16 14508,185,96
nds.ffb 14509,4,95
nds.ffmism 14510,4,95
nds.ffzmism 14511,4,95
nds.flmism 14512,4,95
nds.lbgp 14515,180,95
nds.lbugp 14516,180,95
nds.ldgp 14517,180,97
nds.lea.b.ze 14518,186,97
nds.lea.d 14519,186,95
nds.lea.d.ze 14520,186,97
nds.lea.h 14521,186,95
nds.lea.h.ze 14522,186,97
nds.lea.w 14523,186,95
nds.lea.w.ze 14524,186,97
nds.lhgp 14525,180,95
nds.lhugp 14526,180,95
nds.lwgp 14527,180,95
nds.lwugp 14528,180,97
nds.sbgp 14529,180,95
nds.sdgp 14530,180,97
nds.shgp 14531,180,95
nds.swgp 14532,180,95
nds.vd4dots.vv 14534,187,98
nds.vd4dotsu.vv 14533,187,98
nds.vd4dotu.vv 14535,187,98
nds.vfncvt.bf16.s 14536,188,99
nds.vfpmadb.vf 14537,189,100
nds.vfpmadt.vf 14538,189,100
nds.vfwcvt.f.b.v 14539,190,101
nds.vfwcvt.f.bu.v 14540,190,101
nds.vfwcvt.f.n.v 14541,190,101
nds.vfwcvt.f.nu.v 14542,190,101
nds.vfwcvt.s.bf16 14543,188,99
nds.vle4.v 14544,191,101
nds.vln8.v 14545,192,102
nds.vlnu8.v 14546,192,102
nsari 14547,179,1
nsra 14548,178,1
nsrai 14549,179,1
nsrar 14550,178,1
nsrl 14551,178,1
nsrli 14552,179,1
or 14553,4,0
orc.b 14554,5,26
ori 14555,7,0
orn 14556,4,18
paadd.b 14563,4,2
paadd.db 14564,6,1
paadd.dh 14565,6,1
paadd.dw 14566,6,1
paadd.h 14567,4,2
paadd.w 14568,4,3
paaddu.b 14557,4,2
paaddu.db 14558,6,1
paaddu.dh 14559,6,1
paaddu.dw 14560,6,1
paaddu.h 14561,4,2
paaddu.w 14562,4,3
paas.hx 14569,4,2
paas.wx 14570,4,3
paax.dhx 14571,6,1
pabd.b 14578,4,2
pabd.db 14579,6,1
pabd.dh 14580,6,1
pabd.h 14581,4,2
pabdsumau.b 14572,25,2
pabdsumu.b 14573,4,2
pabdu.b 14574,4,2
pabdu.db 14575,6,1
pabdu.dh 14576,6,1
pabdu.h 14577,4,2
pack 14582,4,21
packh 14583,4,21
packw 14584,4,103
padd.b 14585,4,2
padd.bs 14586,4,2
padd.db 14587,6,1
padd.dbs 14588,193,1
padd.dh 14589,6,1
padd.dhs 14590,193,1
padd.dw 14591,6,1
padd.dws 14592,193,1
padd.h 14593,4,2
padd.hs 14594,4,2
padd.w 14595,4,3
padd.ws 14596,4,3
pas.dhx 14612,6,1
pas.hx 14613,4,2
pas.wx 14614,4,3
pasa.dhx 14597,6,1
pasa.hx 14598,4,2
pasa.wx 14599,4,3
pasub.b 14606,4,2
pasub.db 14607,6,1
pasub.dh 14608,6,1
pasub.dw 14609,6,1
pasub.h 14610,4,2
pasub.w 14611,4,3
pasubu.b 14600,4,2
pasubu.db 14601,6,1
pasubu.dh 14602,6,1
pasubu.dw 14603,6,1
pasubu.h 14604,4,2
pasubu.w 14605,4,3
pli.b 14615,194,2
pli.db 14616,195,1
pli.dh 14617,196,1
pli.h 14618,197,2
pli.w 14619,197,3
plui.dh 14620,196,1
plui.h 14621,197,2
plui.w 14622,197,3
pm2add.h 14635,4,2
pm2add.hx 14636,4,2
pm2add.w 14637,4,3
pm2add.wx 14638,4,3
pm2adda.h 14627,25,2
pm2adda.hx 14628,25,2
pm2adda.w 14629,25,3
pm2adda.wx 14630,25,3
pm2addasu.h 14623,25,2
pm2addasu.w 14624,25,3
pm2addau.h 14625,25,2
pm2addau.w 14626,25,3
pm2addsu.h 14631,4,2
pm2addsu.w 14632,4,3
pm2addu.h 14633,4,2
pm2addu.w 14634,4,3
pm2sadd.h 14639,4,2
pm2sadd.hx 14640,4,2
pm2sub.h 14645,4,2
pm2sub.hx 14646,4,2
pm2sub.w 14647,4,3
pm2sub.wx 14648,4,3
pm2suba.h 14641,25,2
pm2suba.hx 14642,25,2
pm2suba.w 14643,25,3
pm2suba.wx 14644,25,3
pm2wadd.h 14655,199,1
pm2wadd.hx 14656,199,1
pm2wadda.h 14651,198,1
pm2wadda.hx 14652,198,1
pm2waddasu.h 14649,198,1
pm2waddau.h 14650,198,1
pm2waddsu.h 14653,199,1
pm2waddu.h 14654,199,1
pm2wsub.h 14659,199,1
pm2wsub.hx 14660,199,1
pm2wsuba.h 14657,198,1
pm2wsuba.hx 14658,198,1
pm4add.b 14671,4,2
pm4add.h 14672,4,3
pm4adda.b 14665,25,2
pm4adda.h 14666,25,3
pm4addasu.b 14661,25,2
pm4addasu.h 14662,25,3
pm4addau.b 14663,25,2
pm4addau.h 14664,25,3
pm4addsu.b 14667,4,2
pm4addsu.h 14668,4,3
pm4addu.b 14669,4,2
pm4addu.h 14670,4,3
pmacc.w.h00 14678,25,3
pmacc.w.h01 14679,25,3
pmacc.w.h11 14680,25,3
pmaccsu.w.h00 14673,25,3
pmaccsu.w.h11 14674,25,3
pmaccu.w.h00 14675,25,3
pmaccu.w.h01 14676,25,3
pmaccu.w.h11 14677,25,3
pmax.b 14687,4,2
pmax.db 14688,6,1
pmax.dh 14689,6,1
pmax.dw 14690,6,1
pmax.h 14691,4,2
pmax.w 14692,4,3
pmaxu.b 14681,4,2
pmaxu.db 14682,6,1
pmaxu.dh 14683,6,1
pmaxu.dw 14684,6,1
pmaxu.h 14685,4,2
pmaxu.w 14686,4,3
pmhacc.h 14701,25,2
pmhacc.h.b0 14702,25,2
pmhacc.h.b1 14703,25,2
pmhacc.w 14704,25,3
pmhacc.w.h0 14705,25,3
pmhacc.w.h1 14706,25,3
pmhaccsu.h 14693,25,2
pmhaccsu.h.b0 14694,25,2
pmhaccsu.h.b1 14695,25,2
pmhaccsu.w 14696,25,3
pmhaccsu.w.h0 14697,25,3
pmhaccsu.w.h1 14698,25,3
pmhaccu.h 14699,25,2
pmhaccu.w 14700,25,3
pmhracc.h 14711,25,2
pmhracc.w 14712,25,3
pmhraccsu.h 14707,25,2
pmhraccsu.w 14708,25,3
pmhraccu.h 14709,25,2
pmhraccu.w 14710,25,3
pmin.b 14719,4,2
pmin.db 14720,6,1
pmin.dh 14721,6,1
pmin.dw 14722,6,1
pmin.h 14723,4,2
pmin.w 14724,4,3
pminu.b 14713,4,2
pminu.db 14714,6,1
pminu.dh 14715,6,1
pminu.dw 14716,6,1
pminu.h 14717,4,2
pminu.w 14718,4,3
pmq2add.h 14727,4,2
pmq2add.w 14728,4,3
pmq2adda.h 14725,25,2
pmq2adda.w 14726,25,3
pmqacc.w.h00 14729,25,3
pmqacc.w.h01 14730,25,3
pmqacc.w.h11 14731,25,3
pmqr2add.h 14734,4,2
pmqr2add.w 14735,4,3
pmqr2adda.h 14732,25,2
pmqr2adda.w 14733,25,3
pmqracc.w.h00 14736,25,3
pmqracc.w.h01 14737,25,3
pmqracc.w.h11 14738,25,3
pmqrwacc 14739,198,1
pmqrwacc.h 14740,198,1
pmqwacc 14741,198,1
pmqwacc.h 14742,198,1
pmseq.b 14743,4,2
pmseq.db 14744,6,1
pmseq.dh 14745,6,1
pmseq.dw 14746,6,1
pmseq.h 14747,4,2
pmseq.w 14748,4,3
pmslt.b 14755,4,2
pmslt.db 14756,6,1
pmslt.dh 14757,6,1
pmslt.dw 14758,6,1
pmslt.h 14759,4,2
pmslt.w 14760,4,3
pmsltu.b 14749,4,2
pmsltu.db 14750,6,1
pmsltu.dh 14751,6,1
pmsltu.dw 14752,6,1
pmsltu.h 14753,4,2
pmsltu.w 14754,4,3
pmul.h.b00 14795,4,2
pmul.h.b01 14796,4,2
pmul.h.b11 14797,4,2
pmul.w.h00 14798,4,3
pmul.w.h01 14799,4,3
pmul.w.h11 14800,4,3
pmulh.h 14775,4,2
pmulh.h.b0 14776,4,2
pmulh.h.b1 14777,4,2
pmulh.w 14778,4,3
pmulh.w.h0 14779,4,3
pmulh.w.h1 14780,4,3
pmulhr.h 14765,4,2
pmulhr.w 14766,4,3
pmulhrsu.h 14761,4,2
pmulhrsu.w 14762,4,3
pmulhru.h 14763,4,2
pmulhru.w 14764,4,3
pmulhsu.h 14767,4,2
pmulhsu.h.b0 14768,4,2
pmulhsu.h.b1 14769,4,2
pmulhsu.w 14770,4,3
pmulhsu.w.h0 14771,4,3
pmulhsu.w.h1 14772,4,3
pmulhu.h 14773,4,2
pmulhu.w 14774,4,3
pmulq.h 14783,4,2
pmulq.w 14784,4,3
pmulqr.h 14781,4,2
pmulqr.w 14782,4,3
pmulsu.h.b00 14785,4,2
pmulsu.h.b11 14786,4,2
pmulsu.w.h00 14787,4,3
pmulsu.w.h11 14788,4,3
pmulu.h.b00 14789,4,2
pmulu.h.b01 14790,4,2
pmulu.h.b11 14791,4,2
pmulu.w.h00 14792,4,3
pmulu.w.h01 14793,4,3
pmulu.w.h11 14794,4,3
pnclip.bs 14815,178,1
pnclip.hs 14816,178,1
pnclipi.b 14803,200,1
pnclipi.h 14804,201,1
pnclipiu.b 14801,200,1
pnclipiu.h 14802,201,1
pnclipr.bs 14811,178,1
pnclipr.hs 14812,178,1
pnclipri.b 14807,200,1
pnclipri.h 14808,201,1
pnclipriu.b 14805,200,1
pnclipriu.h 14806,201,1
pnclipru.bs 14809,178,1
pnclipru.hs 14810,178,1
pnclipu.bs 14813,178,1
pnclipu.hs 14814,178,1
pnsari.b 14817,200,1
pnsari.h 14818,201,1
pnsra.bs 14823,178,1
pnsra.hs 14824,178,1
pnsrai.b 14819,200,1
pnsrai.h 14820,201,1
pnsrar.bs 14821,178,1
pnsrar.hs 14822,178,1
pnsrl.bs 14827,178,1
pnsrl.hs 14828,178,1
pnsrli.b 14825,200,1
pnsrli.h 14826,201,1
ppaire.b 14834,4,2
ppaire.db 14835,6,1
ppaire.dh 14836,6,1
ppaire.h 14837,4,3
ppaireo.b 14829,4,2
ppaireo.db 14830,6,1
ppaireo.dh 14831,6,1
ppaireo.h 14832,4,2
ppaireo.w 14833,4,3
ppairo.b 14843,4,2
ppairo.db 14844,6,1
ppairo.dh 14845,6,1
ppairo.h 14846,4,2
ppairo.w 14847,4,3
ppairoe.b 14838,4,2
ppairoe.db 14839,6,1
ppairoe.dh 14840,6,1
ppairoe.h 14841,4,2
ppairoe.w 14842,4,3
predsum.bs 14853,4,2
predsum.dbs 14854,178,1
predsum.dhs 14855,178,1
predsum.hs 14856,4,2
predsum.ws 14857,4,3
predsumu.bs 14848,4,2
predsumu.dbs 14849,178,1
predsumu.dhs 14850,178,1
predsumu.hs 14851,4,2
predsumu.ws 14852,4,3
prefetch.i 14858,202,104
prefetch.r 14859,202,104
prefetch.w 14860,202,104
psa.dhx 14884,6,1
psa.hx 14885,4,2
psa.wx 14886,4,3
psabs.b 14861,5,2
psabs.db 14862,203,1
psabs.dh 14863,203,1
psabs.h 14864,5,2
psadd.b 14871,4,2
psadd.db 14872,6,1
psadd.dh 14873,6,1
psadd.dw 14874,6,1
psadd.h 14875,4,2
psadd.w 14876,4,3
psaddu.b 14865,4,2
psaddu.db 14866,6,1
psaddu.dh 14867,6,1
psaddu.dw 14868,6,1
psaddu.h 14869,4,2
psaddu.w 14870,4,3
psas.dhx 14877,6,1
psas.hx 14878,4,2
psas.wx 14879,4,3
psati.dh 14880,204,1
psati.dw 14881,205,1
psati.h 14882,43,2
psati.w 14883,31,3
psext.dh.b 14887,203,1
psext.dw.b 14888,203,1
psext.dw.h 14889,203,1
psext.h.b 14890,5,2
psext.w.b 14891,5,3
psext.w.h 14892,5,3
psh1add.dh 14893,6,1
psh1add.dw 14894,6,1
psh1add.h 14895,4,2
psh1add.w 14896,4,3
psll.bs 14903,4,2
psll.dbs 14904,193,1
psll.dhs 14905,193,1
psll.dws 14906,193,1
psll.hs 14907,4,2
psll.ws 14908,4,3
pslli.b 14897,42,2
pslli.db 14898,206,1
pslli.dh 14899,204,1
pslli.dw 14900,205,1
pslli.h 14901,43,2
pslli.w 14902,31,3
psra.bs 14919,4,2
psra.dbs 14920,193,1
psra.dhs 14921,193,1
psra.dws 14922,193,1
psra.hs 14923,4,2
psra.ws 14924,4,3
psrai.b 14909,42,2
psrai.db 14910,206,1
psrai.dh 14911,204,1
psrai.dw 14912,205,1
psrai.h 14913,43,2
psrai.w 14914,31,3
psrari.dh 14915,204,1
psrari.dw 14916,205,1
psrari.h 14917,43,2
psrari.w 14918,31,3
psrl.bs 14931,4,2
psrl.dbs 14932,193,1
psrl.dhs 14933,193,1
psrl.dws 14934,193,1
psrl.hs 14935,4,2
psrl.ws 14936,4,3
psrli.b 14925,42,2
psrli.db 14926,206,1
psrli.dh 14927,204,1
psrli.dw 14928,205,1
psrli.h 14929,43,2
psrli.w 14930,31,3
pssa.dhx 14937,6,1
pssa.hx 14938,4,2
pssa.wx 14939,4,3
pssh1sadd.dh 14940,6,1
pssh1sadd.dw 14941,6,1
pssh1sadd.h 14942,4,2
pssh1sadd.w 14943,4,3
pssha.dhs 14948,193,1
pssha.dws 14949,193,1
pssha.hs 14950,4,2
pssha.ws 14951,4,3
psshar.dhs 14944,193,1
psshar.dws 14945,193,1
psshar.hs 14946,4,2
psshar.ws 14947,4,3
psslai.dh 14952,204,1
psslai.dw 14953,205,1
psslai.h 14954,43,2
psslai.w 14955,31,3
pssub.b 14962,4,2
pssub.db 14963,6,1
pssub.dh 14964,6,1
pssub.dw 14965,6,1
pssub.h 14966,4,2
pssub.w 14967,4,3
pssubu.b 14956,4,2
pssubu.db 14957,6,1
pssubu.dh 14958,6,1
pssubu.dw 14959,6,1
pssubu.h 14960,4,2
pssubu.w 14961,4,3
psub.b 14968,4,2
psub.db 14969,6,1
psub.dh 14970,6,1
psub.dw 14971,6,1
psub.h 14972,4,2
psub.w 14973,4,3
pusati.dh 14974,204,1
pusati.dw 14975,205,1
pusati.h 14976,43,2
pusati.w 14977,31,3
pwadd.b 14984,199,1
pwadd.h 14985,199,1
pwadda.b 14980,198,1
pwadda.h 14981,198,1
pwaddau.b 14978,198,1
pwaddau.h 14979,198,1
pwaddu.b 14982,199,1
pwaddu.h 14983,199,1
pwmacc.h 14988,198,1
pwmaccsu.h 14986,198,1
pwmaccu.h 14987,198,1
pwmul.b 14993,199,1
pwmul.h 14994,199,1
pwmulsu.b 14989,199,1
pwmulsu.h 14990,199,1
pwmulu.b 14991,199,1
pwmulu.h 14992,199,1
pwsla.bs 14997,199,1
pwsla.hs 14998,199,1
pwslai.b 14995,207,1
pwslai.h 14996,208,1
pwsll.bs 15001,199,1
pwsll.hs 15002,199,1
pwslli.b 14999,207,1
pwslli.h 15000,208,1
pwsub.b 15009,199,1
pwsub.h 15010,199,1
pwsuba.b 15005,198,1
pwsuba.h 15006,198,1
pwsubau.b 15003,198,1
pwsubau.h 15004,198,1
pwsubu.b 15007,199,1
pwsubu.h 15008,199,1
qc.addsat 15011,209,105
qc.addusat 15012,209,105
qc.beqi 15013,210,106
qc.bgei 15014,210,106
qc.bgeui 15015,211,106
qc.blti 15016,210,106
qc.bltui 15017,211,106
qc.bnei 15018,210,106
qc.brev32 15019,212,107
qc.c.bexti 15034,74,107
qc.c.bseti 15035,74,107
qc.c.clrint 15036,57,108
qc.c.di 15037,51,108
qc.c.dir 15038,57,108
qc.c.ei 15039,51,108
qc.c.eir 15040,57,108
qc.c.extu 15041,216,107
qc.c.mienter 15042,51,108
qc.c.mienter.nest 15043,51,108
qc.c.mileaveret 15044,51,108
qc.c.mnret 15045,51,108
qc.c.mret 15046,51,108
qc.c.muliadd 15047,217,111
qc.c.mveqz 15048,48,112
qc.c.setint 15049,57,108
qc.c.sync 15050,19,113
qc.c.syncr 15051,19,113
qc.c.syncwf 15052,19,113
qc.c.syncwl 15053,19,113
qc.clo 15020,212,107
qc.clrinti 15021,213,108
qc.cm.mva01s 15022,20,109
qc.cm.mvsa01 15023,20,109
qc.cm.pop 15024,21,109
qc.cm.popret 15025,21,109
qc.cm.popretz 15026,21,109
qc.cm.push 15027,21,109
qc.cm.pushfp 15028,21,109
qc.compress2 15029,212,107
qc.compress3 15030,212,107
qc.csrrwr 15031,214,110
qc.csrrwri 15032,215,110
qc.cto 15033,212,107
qc.e.addai 15066,221,114
qc.e.addi 15067,222,114
qc.e.andai 15068,221,114
qc.e.andi 15069,222,114
qc.e.beqi 15070,223,106
qc.e.bgei 15071,223,106
qc.e.bgeui 15072,224,106
qc.e.blti 15073,223,106
qc.e.bltui 15074,224,106
qc.e.bnei 15075,223,106
qc.e.j 15076,225,115
qc.e.jal 15077,225,115
qc.e.lb 15078,226,116
qc.e.lbu 15079,226,116
qc.e.lh 15080,226,116
qc.e.lhu 15081,226,116
qc.e.li 15082,227,117
qc.e.lw 15083,226,116
qc.e.orai 15084,221,114
qc.e.ori 15085,222,114
qc.e.sb 15086,226,116
qc.e.sh 15087,226,116
qc.e.sw 15088,226,116
qc.e.xorai 15089,221,114
qc.e.xori 15090,222,114
qc.expand2 15054,212,107
qc.expand3 15055,212,107
qc.ext 15056,218,107
qc.extd 15057,219,107
qc.extdpr 15058,220,107
qc.extdprh 15059,220,107
qc.extdr 15060,220,107
qc.extdu 15061,219,107
qc.extdupr 15062,220,107
qc.extduprh 15063,220,107
qc.extdur 15064,220,107
qc.extu 15065,218,107
qc.insb 15091,228,107
qc.insbh 15092,228,107
qc.insbhr 15093,229,107
qc.insbi 15094,230,107
qc.insbpr 15095,229,107
qc.insbprh 15096,229,107
qc.insbr 15097,229,107
qc.insbri 15098,231,107
qc.inw 15099,232,118
qc.li 15100,233,117
qc.lieq 15101,234,119
qc.lieqi 15102,235,119
qc.lige 15103,234,119
qc.ligei 15104,235,119
qc.ligeu 15105,234,119
qc.ligeui 15106,236,119
qc.lilt 15107,234,119
qc.lilti 15108,235,119
qc.liltu 15109,234,119
qc.liltui 15110,236,119
qc.line 15111,234,119
qc.linei 15112,235,119
qc.lrb 15113,237,120
qc.lrbu 15114,237,120
qc.lrh 15115,237,120
qc.lrhu 15116,237,120
qc.lrw 15117,237,120
qc.lwm 15118,238,121
qc.lwmi 15119,239,121
qc.muliadd 15120,240,111
qc.mveq 15121,241,112
qc.mveqi 15122,242,112
qc.mvge 15123,241,112
qc.mvgei 15124,242,112
qc.mvgeu 15125,241,112
qc.mvgeui 15126,243,112
qc.mvlt 15127,241,112
qc.mvlti 15128,242,112
qc.mvltu 15129,241,112
qc.mvltui 15130,243,112
qc.mvne 15131,241,112
qc.mvnei 15132,242,112
qc.norm 15133,212,105
qc.normeu 15134,212,105
qc.normu 15135,212,105
qc.outw 15136,244,118
qc.pputci 15137,245,122
qc.selecteqi 15138,246,123
qc.selectieq 15139,234,123
qc.selectieqi 15140,247,123
qc.selectiieq 15141,235,123
qc.selectiine 15142,235,123
qc.selectine 15143,234,123
qc.selectinei 15144,247,123
qc.selectnei 15145,246,123
qc.setinti 15146,213,108
qc.setwm 15147,248,121
qc.setwmi 15148,249,121
qc.shladd 15149,250,111
qc.shlsat 15150,209,105
qc.shlusat 15151,209,105
qc.srb 15152,237,120
qc.srh 15153,237,120
qc.srw 15154,237,120
qc.subsat 15155,209,105
qc.subusat 15156,209,105
qc.swm 15157,238,121
qc.swmi 15158,239,121
qc.sync 15159,19,113
qc.syncr 15160,19,113
qc.syncwf 15161,19,113
qc.syncwl 15162,19,113
qc.wrap 15163,251,105
qc.wrapi 15164,252,105
qk.c.lbu 15165,253,124
qk.c.lbusp 15166,254,124
qk.c.lhu 15167,255,124
qk.c.lhusp 15168,256,124
qk.c.sb 15169,253,124
qk.c.sbsp 15170,254,124
qk.c.sh 15171,255,124
qk.c.shsp 15172,256,124
rem 15173,4,49
remu 15174,4,49
remuw 15175,4,50
remw 15176,4,50
rev 15180,5,1 15181,5,3
rev16 15177,5,3
rev8 15178,5,125 15179,5,126
ri.vextract.x.v 15182,257,127
ri.vinsert.v.x 15183,258,127
ri.vunzip2a.vv 15184,187,128
ri.vunzip2b.vv 15185,187,128
ri.vzero.v 15186,259,127
ri.vzip2a.vv 15187,187,128
ri.vzip2b.vv 15188,187,128
ri.vzipeven.vv 15189,187,128
ri.vzipodd.vv 15190,187,128
rol 15191,4,18
rolw 15192,4,126
ror 15193,4,18
rori 15194,14,18
roriw 15195,31,126
rorw 15196,4,126
sadd 15197,4,1
saddu 15198,4,1
sati 15199,31,1 15200,27,3
sb 15201,32,0
sb.aqrl 15202,170,82
sb.rl 15203,170,82
sc.d 15205,10,85
sc.d.aq 15206,10,85
sc.d.aqrl 15207,10,85
sc.d.rl 15208,10,85
sc.w 15209,10,86
sc.w.aq 15210,10,86
sc.w.aqrl 15211,10,86
sc.w.rl 15212,10,86
sctrclr 15204,51,129
sd 15213,32,4 15216,172,84
sd.aqrl 15214,170,83
sd.rl 15215,170,83
sext.b 15217,5,26
sext.h 15218,5,26
sf.cdiscard.d.l1 15222,260,130
sf.cease 15223,51,131
sf.cflush.d.l1 15224,260,132
sf.mm.e4m3.e4m3 15225,261,133
sf.mm.e4m3.e5m2 15226,261,133
sf.mm.e5m2.e4m3 15227,261,133
sf.mm.e5m2.e5m2 15228,261,133
sf.mm.f.f 15229,262,134
sf.mm.s.s 15230,261,135
sf.mm.s.u 15231,261,135
sf.mm.u.s 15232,261,135
sf.mm.u.u 15233,261,135
sf.vc.fv 15234,263,136
sf.vc.fvv 15235,264,136
sf.vc.fvw 15236,264,136
sf.vc.i 15237,265,136
sf.vc.iv 15238,266,136
sf.vc.ivv 15239,267,136
sf.vc.ivw 15240,267,136
sf.vc.v.fv 15244,270,136
sf.vc.v.fvv 15245,271,136
sf.vc.v.fvw 15246,271,136
sf.vc.v.i 15247,272,136
sf.vc.v.iv 15248,273,136
sf.vc.v.ivv 15249,274,136
sf.vc.v.ivw 15250,274,136
sf.vc.v.vv 15251,275,136
sf.vc.v.vvv 15252,276,136
sf.vc.v.vvw 15253,276,136
sf.vc.v.x 15254,277,136
sf.vc.v.xv 15255,278,136
sf.vc.v.xvv 15256,279,136
sf.vc.v.xvw 15257,279,136
sf.vc.vv 15241,268,136
sf.vc.vvv 15242,269,136
sf.vc.vvw 15243,269,136
sf.vc.x 15258,280,136
sf.vc.xv 15259,281,136
sf.vc.xvv 15260,282,136
sf.vc.xvw 15261,282,136
sf.vfexp.v 15263,190,138
sf.vfexpa.v 15262,190,137
sf.vfnrclip.x.f.qf 15265,283,139
sf.vfnrclip.xu.f.qf 15264,283,139
sf.vfwmacc.4x4x4 15266,284,140
sf.vlte16 15267,170,141
sf.vlte32 15268,170,141
sf.vlte64 15269,170,141
sf.vlte8 15270,170,141
sf.vqmacc.2x8x2 15277,284,142
sf.vqmacc.4x8x4 15278,284,143
sf.vqmaccsu.2x8x2 15271,284,142
sf.vqmaccsu.4x8x4 15272,284,143
sf.vqmaccu.2x8x2 15275,284,142
sf.vqmaccu.4x8x4 15276,284,143
sf.vqmaccus.2x8x2 15273,284,142
sf.vqmaccus.4x8x4 15274,284,143
sf.vsettk 15279,5,141
sf.vsettm 15280,5,141
sf.vsettn 15281,5,141
sf.vste16 15282,170,141
sf.vste32 15283,170,141
sf.vste64 15284,170,141
sf.vste8 15285,170,141
sf.vtdiscard 15286,51,141
sf.vtmv.t.v 15287,285,141
sf.vtmv.v.t 15288,286,141
sf.vtzero.t 15289,287,141
sfence.inval.ir 15219,51,80
sfence.vma 15220,5,0
sfence.w.inval 15221,51,80
sh 15290,32,0
sh.aqrl 15313,170,82
sh.rl 15315,170,82
sh1add 15291,4,144
sh1add.uw 15292,4,5
sh2add 15293,4,144
sh2add.uw 15294,4,5
sh3add 15295,4,144
sh3add.uw 15296,4,5
sha 15297,4,3
sha256sig0 15298,5,145
sha256sig1 15299,5,145
sha256sum0 15300,5,145
sha256sum1 15301,5,145
sha512sig0 15302,5,146
sha512sig0h 15303,4,147
sha512sig0l 15304,4,147
sha512sig1 15305,5,146
sha512sig1h 15306,4,147
sha512sig1l 15307,4,147
sha512sum0 15308,5,146
sha512sum0r 15309,4,147
sha512sum1 15310,5,146
sha512sum1r 15311,4,147
shar 15312,4,3
sinval.vma 15316,5,80
sll 15317,4,0
slli 15318,14,0
slli.uw 15320,14,5
slliw 15319,31,4
sllw 15321,4,4
slt 15322,4,0
slti 15323,7,0
sltiu 15324,7,0
sltu 15325,4,0
slx 15326,25,2
sm3p0 15327,5,148
sm3p1 15328,5,148
sm4ed 15329,8,149
sm4ks 15330,8,149
smt.vmadot 15331,288,150
smt.vmadot1 15332,289,150
smt.vmadot1su 15333,289,150
smt.vmadot1u 15334,289,150
smt.vmadot1us 15335,289,150
smt.vmadot2 15336,289,150
smt.vmadot2su 15337,289,150
smt.vmadot2u 15338,289,150
smt.vmadot2us 15339,289,150
smt.vmadot3 15340,289,150
smt.vmadot3su 15341,289,150
smt.vmadot3u 15342,289,150
smt.vmadot3us 15343,289,150
smt.vmadotsu 15344,288,150
smt.vmadotu 15345,288,150
smt.vmadotus 15346,288,150
sra 15347,4,0
srai 15348,14,0
sraiw 15349,31,4
srari 15350,31,1 15351,27,3
sraw 15352,4,4
sret 15353,51,0
srl 15354,4,0
srli 15355,14,0
srliw 15356,31,4
srlw 15357,4,4
srx 15358,25,2
ssamoswap.d 15359,10,151
ssamoswap.d.aq 15360,10,151
ssamoswap.d.aqrl 15361,10,151
ssamoswap.d.rl 15362,10,151
ssamoswap.w 15363,10,152
ssamoswap.w.aq 15364,10,152
ssamoswap.w.aqrl 15365,10,152
ssamoswap.w.rl 15366,10,152
ssh1sadd 15367,4,1
ssha 15368,4,1
sshar 15369,4,1
sslai 15370,31,1
sspopchk 15371,290,152
sspush 15372,290,152
ssrdp 15373,57,152
ssub 15374,4,1
ssubu 15375,4,1
sub 15376,4,0
subd 15377,6,1
subw 15378,4,4
sw 15379,32,0
sw.aqrl 15380,170,82
sw.rl 15382,170,82
tail 1228,1,0
th.addsl 15383,8,153
th.dcache.call 15384,51,154
th.dcache.ciall 15385,51,154
th.dcache.cipa 15386,260,154
th.dcache.cisw 15387,260,154
th.dcache.civa 15388,260,154
th.dcache.cpa 15389,260,154
th.dcache.cpal1 15390,260,154
th.dcache.csw 15391,260,154
th.dcache.cva 15392,260,154
th.dcache.cval1 15393,260,154
th.dcache.iall 15394,51,154
th.dcache.ipa 15395,260,154
th.dcache.isw 15396,260,154
th.dcache.iva 15397,260,154
th.ext 15398,183,155
th.extu 15399,183,155
th.ff0 15400,5,155
th.ff1 15401,5,155
th.flrd 15402,291,156
th.flrw 15403,292,157
th.flurd 15404,291,158
th.flurw 15405,292,159
th.fsrd 15406,291,156
th.fsrw 15407,292,157
th.fsurd 15408,291,158
th.fsurw 15409,292,159
th.icache.iall 15410,51,154
th.icache.ialls 15411,51,154
th.icache.ipa 15412,260,154
th.icache.iva 15413,260,154
th.l2cache.call 15414,51,154
th.l2cache.ciall 15415,51,154
th.l2cache.iall 15416,51,154
th.lbia 15417,293,160
th.lbib 15418,293,160
th.lbuia 15419,293,160
th.lbuib 15420,293,160
th.ldd 15421,294,161
th.ldia 15422,293,162
th.ldib 15423,293,162
th.lhia 15424,293,160
th.lhib 15425,293,160
th.lhuia 15426,293,160
th.lhuib 15427,293,160
th.lrb 15428,8,160
th.lrbu 15429,8,160
th.lrd 15430,8,162
th.lrh 15431,8,160
th.lrhu 15432,8,160
th.lrw 15433,8,160
th.lrwu 15434,8,162
th.lurb 15435,8,160
th.lurbu 15436,8,160
th.lurd 15437,8,162
th.lurh 15438,8,160
th.lurhu 15439,8,160
th.lurw 15440,8,160
th.lurwu 15441,8,162
th.lwd 15442,295,163
th.lwia 15443,293,160
th.lwib 15444,293,160
th.lwud 15445,295,163
th.lwuia 15446,293,162
th.lwuib 15447,293,162
th.mula 15448,25,164
th.mulah 15449,25,164
th.mulaw 15450,25,165
th.muls 15451,25,164
th.mulsh 15452,25,164
th.mulsw 15453,25,165
th.mveqz 15454,25,166
th.mvnez 15455,25,166
th.rev 15456,5,155
th.revw 15457,5,167
th.sbia 15458,296,160
th.sbib 15459,296,160
th.sdd 15460,294,161
th.sdia 15461,296,162
th.sdib 15462,296,162
th.sfence.vmas 15463,5,168
th.shia 15464,296,160
th.shib 15465,296,160
th.srb 15466,8,160
th.srd 15467,8,162
th.srh 15468,8,160
th.srri 15469,14,155
th.srriw 15470,31,167
th.srw 15471,8,160
th.surb 15472,8,160
th.surd 15473,8,162
th.surh 15474,8,160
th.surw 15475,8,160
th.swd 15476,295,163
th.swia 15477,296,160
th.swib 15478,296,160
th.sync 15479,51,168
th.sync.i 15480,51,168
th.sync.is 15481,51,168
th.sync.s 15482,51,168
th.tst 15483,14,169
th.tstnbz 15484,5,155
th.vmaqa.vv 15490,297,170
th.vmaqa.vx 15491,298,170
th.vmaqasu.vv 15485,297,170
th.vmaqasu.vx 15486,298,170
th.vmaqau.vv 15488,297,170
th.vmaqau.vx 15489,298,170
th.vmaqaus.vx 15487,298,170
unimp 15492,51,0
unzip 15497,5,171
unzip16hp 15493,4,3
unzip16p 15494,4,3
unzip8hp 15495,4,3
unzip8p 15496,4,3
usati 15498,31,1 15499,27,3
vaadd.vv 15502,187,172
vaadd.vx 15503,299,172
vaaddu.vv 15500,187,172
vaaddu.vx 15501,299,172
vadc.vim 15504,300,172
vadc.vvm 15505,301,172
vadc.vxm 15506,302,172
vadd.vi 15507,303,172
vadd.vv 15508,187,172
vadd.vx 15509,299,172
vaesdf.vs 15510,304,173
vaesdf.vv 15511,304,173
vaesdm.vs 15512,304,173
vaesdm.vv 15513,304,173
vaesef.vs 15514,304,173
vaesef.vv 15515,304,173
vaesem.vs 15516,304,173
vaesem.vv 15517,304,173
vaeskf1.vi 15518,305,173
vaeskf2.vi 15519,306,173
vaesz.vs 15520,304,173
vand.vi 15523,303,172
vand.vv 15524,187,172
vand.vx 15525,299,172
vandn.vv 15521,187,174
vandn.vx 15522,299,174
vasub.vv 15528,187,172
vasub.vx 15529,299,172
vasubu.vv 15526,187,172
vasubu.vx 15527,299,172
vbrev.v 15531,190,175
vbrev8.v 15530,190,174
vclmul.vv 15534,187,176
vclmul.vx 15535,299,176
vclmulh.vv 15532,187,176
vclmulh.vx 15533,299,176
vclz.v 15536,190,175
vcompress.vm 15537,284,172
vcpop.m 15538,307,172
vcpop.v 15539,190,175
vctz.v 15540,190,175
vdiv.vv 15543,187,172
vdiv.vx 15544,299,172
vdivu.vv 15541,187,172
vdivu.vx 15542,299,172
vfadd.vf 15545,283,177
vfadd.vv 15546,187,177
vfclass.v 15547,190,177
vfcvt.f.x.v 15549,190,177
vfcvt.f.xu.v 15548,190,177
vfcvt.rtz.x.f.v 15551,190,177
vfcvt.rtz.xu.f.v 15550,190,177
vfcvt.x.f.v 15553,190,177
vfcvt.xu.f.v 15552,190,177
vfdiv.vf 15554,283,177
vfdiv.vv 15555,187,177
vfirst.m 15556,307,172
vfmacc.vf 15557,308,177
vfmacc.vv 15558,297,177
vfmadd.vf 15559,308,177
vfmadd.vv 15560,297,177
vfmax.vf 15561,283,177
vfmax.vv 15562,187,177
vfmerge.vfm 15563,309,177
vfmin.vf 15564,283,177
vfmin.vv 15565,187,177
vfmsac.vf 15566,308,177
vfmsac.vv 15567,297,177
vfmsub.vf 15568,308,177
vfmsub.vv 15569,297,177
vfmul.vf 15570,283,177
vfmul.vv 15571,187,177
vfmv.f.s 15572,310,177
vfmv.s.f 15573,311,177
vfmv.v.f 15574,312,177
vfncvt.f.f.q 15577,190,179
vfncvt.f.f.w 15578,190,177
vfncvt.f.x.w 15580,190,177
vfncvt.f.xu.w 15579,190,177
vfncvt.rod.f.f.w 15581,190,177
vfncvt.rtz.x.f.w 15583,190,177
vfncvt.rtz.xu.f.w 15582,190,177
vfncvt.sat.f.f.q 15584,190,179
vfncvt.x.f.w 15586,190,177
vfncvt.xu.f.w 15585,190,177
vfncvtbf16.f.f.w 15575,190,178
vfncvtbf16.sat.f.f.w 15576,190,179
vfnmacc.vf 15587,308,177
vfnmacc.vv 15588,297,177
vfnmadd.vf 15589,308,177
vfnmadd.vv 15590,297,177
vfnmsac.vf 15591,308,177
vfnmsac.vv 15592,297,177
vfnmsub.vf 15593,308,177
vfnmsub.vv 15594,297,177
vfrdiv.vf 15595,283,177
vfrec7.v 15596,190,177
vfredmax.vs 15597,187,177
vfredmin.vs 15598,187,177
vfredosum.vs 15599,187,177
vfredusum.vs 15600,187,177
vfrsqrt7.v 15601,190,177
vfrsub.vf 15602,283,177
vfsgnj.vf 15607,283,177
vfsgnj.vv 15608,187,177
vfsgnjn.vf 15603,283,177
vfsgnjn.vv 15604,187,177
vfsgnjx.vf 15605,283,177
vfsgnjx.vv 15606,187,177
vfslide1down.vf 15609,283,177
vfslide1up.vf 15610,283,177
vfsqrt.v 15611,190,177
vfsub.vf 15612,283,177
vfsub.vv 15613,187,177
vfwadd.vf 15614,283,177
vfwadd.vv 15615,187,177
vfwadd.wf 15616,283,177
vfwadd.wv 15617,187,177
vfwcvt.f.f.v 15619,190,177
vfwcvt.f.x.v 15621,190,177
vfwcvt.f.xu.v 15620,190,177
vfwcvt.rtz.x.f.v 15623,190,177
vfwcvt.rtz.xu.f.v 15622,190,177
vfwcvt.x.f.v 15625,190,177
vfwcvt.xu.f.v 15624,190,177
vfwcvtbf16.f.f.v 15618,190,178
vfwmacc.vf 15628,308,177
vfwmacc.vv 15629,297,177
vfwmaccbf16.vf 15626,308,180
vfwmaccbf16.vv 15627,297,180
vfwmsac.vf 15630,308,177
vfwmsac.vv 15631,297,177
vfwmul.vf 15632,283,177
vfwmul.vv 15633,187,177
vfwnmacc.vf 15634,308,177
vfwnmacc.vv 15635,297,177
vfwnmsac.vf 15636,308,177
vfwnmsac.vv 15637,297,177
vfwredosum.vs 15638,187,177
vfwredusum.vs 15639,187,177
vfwsub.vf 15640,283,177
vfwsub.vv 15641,187,177
vfwsub.wf 15642,283,177
vfwsub.wv 15643,187,177
vghsh.vs 15644,313,181
vghsh.vv 15645,313,182
vgmul.vs 15646,304,181
vgmul.vv 15647,304,182
vid.v 15648,314,172
viota.m 15649,190,172
vl1re16.v 15650,191,172
vl1re32.v 15651,191,172
vl1re64.v 15652,191,183
vl1re8.v 15653,191,172
vl2re16.v 15654,315,172
vl2re32.v 15655,315,172
vl2re64.v 15656,315,183
vl2re8.v 15657,315,172
vl4re16.v 15658,316,172
vl4re32.v 15659,316,172
vl4re64.v 15660,316,183
vl4re8.v 15661,316,172
vl8re16.v 15662,317,172
vl8re32.v 15663,317,172
vl8re64.v 15664,317,183
vl8re8.v 15665,317,172
vle16.v 15667,192,172
vle16ff.v 15666,192,172
vle32.v 15669,192,172
vle32ff.v 15668,192,172
vle64.v 15671,192,183
vle64ff.v 15670,192,183
vle8.v 15673,192,172
vle8ff.v 15672,192,172
vlm.v 15674,191,172
vloxei16.v 15675,318,172
vloxei32.v 15676,318,172
vloxei64.v 15677,318,184
vloxei8.v 15678,318,172
vloxseg2ei16.v 15679,318,172
vloxseg2ei32.v 15680,318,172
vloxseg2ei64.v 15681,318,184
vloxseg2ei8.v 15682,318,172
vloxseg3ei16.v 15683,318,172
vloxseg3ei32.v 15684,318,172
vloxseg3ei64.v 15685,318,184
vloxseg3ei8.v 15686,318,172
vloxseg4ei16.v 15687,318,172
vloxseg4ei32.v 15688,318,172
vloxseg4ei64.v 15689,318,184
vloxseg4ei8.v 15690,318,172
vloxseg5ei16.v 15691,318,172
vloxseg5ei32.v 15692,318,172
vloxseg5ei64.v 15693,318,184
vloxseg5ei8.v 15694,318,172
vloxseg6ei16.v 15695,318,172
vloxseg6ei32.v 15696,318,172
vloxseg6ei64.v 15697,318,184
vloxseg6ei8.v 15698,318,172
vloxseg7ei16.v 15699,318,172
vloxseg7ei32.v 15700,318,172
vloxseg7ei64.v 15701,318,184
vloxseg7ei8.v 15702,318,172
vloxseg8ei16.v 15703,318,172
vloxseg8ei32.v 15704,318,172
vloxseg8ei64.v 15705,318,184
vloxseg8ei8.v 15706,318,172
vlse16.v 15707,319,172
vlse32.v 15708,319,172
vlse64.v 15709,319,183
vlse8.v 15710,319,172
vlseg2e16.v 15712,192,172
vlseg2e16ff.v 15711,192,172
vlseg2e32.v 15714,192,172
vlseg2e32ff.v 15713,192,172
vlseg2e64.v 15716,192,183
vlseg2e64ff.v 15715,192,183
vlseg2e8.v 15718,192,172
vlseg2e8ff.v 15717,192,172
vlseg3e16.v 15720,192,172
vlseg3e16ff.v 15719,192,172
vlseg3e32.v 15722,192,172
vlseg3e32ff.v 15721,192,172
vlseg3e64.v 15724,192,183
vlseg3e64ff.v 15723,192,183
vlseg3e8.v 15726,192,172
vlseg3e8ff.v 15725,192,172
vlseg4e16.v 15728,192,172
vlseg4e16ff.v 15727,192,172
vlseg4e32.v 15730,192,172
vlseg4e32ff.v 15729,192,172
vlseg4e64.v 15732,192,183
vlseg4e64ff.v 15731,192,183
vlseg4e8.v 15734,192,172
vlseg4e8ff.v 15733,192,172
vlseg5e16.v 15736,192,172
vlseg5e16ff.v 15735,192,172
vlseg5e32.v 15738,192,172
vlseg5e32ff.v 15737,192,172
vlseg5e64.v 15740,192,183
vlseg5e64ff.v 15739,192,183
vlseg5e8.v 15742,192,172
vlseg5e8ff.v 15741,192,172
vlseg6e16.v 15744,192,172
vlseg6e16ff.v 15743,192,172
vlseg6e32.v 15746,192,172
vlseg6e32ff.v 15745,192,172
vlseg6e64.v 15748,192,183
vlseg6e64ff.v 15747,192,183
vlseg6e8.v 15750,192,172
vlseg6e8ff.v 15749,192,172
vlseg7e16.v 15752,192,172
vlseg7e16ff.v 15751,192,172
vlseg7e32.v 15754,192,172
vlseg7e32ff.v 15753,192,172
vlseg7e64.v 15756,192,183
vlseg7e64ff.v 15755,192,183
vlseg7e8.v 15758,192,172
vlseg7e8ff.v 15757,192,172
vlseg8e16.v 15760,192,172
vlseg8e16ff.v 15759,192,172
vlseg8e32.v 15762,192,172
vlseg8e32ff.v 15761,192,172
vlseg8e64.v 15764,192,183
vlseg8e64ff.v 15763,192,183
vlseg8e8.v 15766,192,172
vlseg8e8ff.v 15765,192,172
vlsseg2e16.v 15767,319,172
vlsseg2e32.v 15768,319,172
vlsseg2e64.v 15769,319,183
vlsseg2e8.v 15770,319,172
vlsseg3e16.v 15771,319,172
vlsseg3e32.v 15772,319,172
vlsseg3e64.v 15773,319,183
vlsseg3e8.v 15774,319,172
vlsseg4e16.v 15775,319,172
vlsseg4e32.v 15776,319,172
vlsseg4e64.v 15777,319,183
vlsseg4e8.v 15778,319,172
vlsseg5e16.v 15779,319,172
vlsseg5e32.v 15780,319,172
vlsseg5e64.v 15781,319,183
vlsseg5e8.v 15782,319,172
vlsseg6e16.v 15783,319,172
vlsseg6e32.v 15784,319,172
vlsseg6e64.v 15785,319,183
vlsseg6e8.v 15786,319,172
vlsseg7e16.v 15787,319,172
vlsseg7e32.v 15788,319,172
vlsseg7e64.v 15789,319,183
vlsseg7e8.v 15790,319,172
vlsseg8e16.v 15791,319,172
vlsseg8e32.v 15792,319,172
vlsseg8e64.v 15793,319,183
vlsseg8e8.v 15794,319,172
vluxei16.v 15795,318,172
vluxei32.v 15796,318,172
vluxei64.v 15797,318,184
vluxei8.v 15798,318,172
vluxseg2ei16.v 15799,318,172
vluxseg2ei32.v 15800,318,172
vluxseg2ei64.v 15801,318,184
vluxseg2ei8.v 15802,318,172
vluxseg3ei16.v 15803,318,172
vluxseg3ei32.v 15804,318,172
vluxseg3ei64.v 15805,318,184
vluxseg3ei8.v 15806,318,172
vluxseg4ei16.v 15807,318,172
vluxseg4ei32.v 15808,318,172
vluxseg4ei64.v 15809,318,184
vluxseg4ei8.v 15810,318,172
vluxseg5ei16.v 15811,318,172
vluxseg5ei32.v 15812,318,172
vluxseg5ei64.v 15813,318,184
vluxseg5ei8.v 15814,318,172
vluxseg6ei16.v 15815,318,172
vluxseg6ei32.v 15816,318,172
vluxseg6ei64.v 15817,318,184
vluxseg6ei8.v 15818,318,172
vluxseg7ei16.v 15819,318,172
vluxseg7ei32.v 15820,318,172
vluxseg7ei64.v 15821,318,184
vluxseg7ei8.v 15822,318,172
vluxseg8ei16.v 15823,318,172
vluxseg8ei32.v 15824,318,172
vluxseg8ei64.v 15825,318,184
vluxseg8ei8.v 15826,318,172
vmacc.vv 15827,297,172
vmacc.vx 15828,298,172
vmadc.vi 15829,320,172
vmadc.vim 15830,300,172
vmadc.vv 15831,284,172
vmadc.vvm 15832,301,172
vmadc.vx 15833,321,172
vmadc.vxm 15834,302,172
vmadd.vv 15835,297,172
vmadd.vx 15836,298,172
vmand.mm 15838,284,172
vmandn.mm 15837,284,172
vmax.vv 15841,187,172
vmax.vx 15842,299,172
vmaxu.vv 15839,187,172
vmaxu.vx 15840,299,172
vmerge.vim 15843,300,172
vmerge.vvm 15844,301,172
vmerge.vxm 15845,302,172
vmfeq.vf 15846,283,177
vmfeq.vv 15847,187,177
vmfge.vf 15848,283,177
vmfgt.vf 15849,283,177
vmfle.vf 15850,283,177
vmfle.vv 15851,187,177
vmflt.vf 15852,283,177
vmflt.vv 15853,187,177
vmfne.vf 15854,283,177
vmfne.vv 15855,187,177
vmin.vv 15858,187,172
vmin.vx 15859,299,172
vminu.vv 15856,187,172
vminu.vx 15857,299,172
vmnand.mm 15860,284,172
vmnor.mm 15861,284,172
vmor.mm 15863,284,172
vmorn.mm 15862,284,172
vmsbc.vv 15864,284,172
vmsbc.vvm 15865,301,172
vmsbc.vx 15866,321,172
vmsbc.vxm 15867,302,172
vmsbf.m 15868,190,172
vmseq.vi 15869,303,172
vmseq.vv 15870,187,172
vmseq.vx 15871,299,172
vmsgt.vi 15874,303,172
vmsgt.vx 15875,299,172
vmsgtu.vi 15872,303,172
vmsgtu.vx 15873,299,172
vmsif.m 15876,190,172
vmsle.vi 15880,303,172
vmsle.vv 15881,187,172
vmsle.vx 15882,299,172
vmsleu.vi 15877,303,172
vmsleu.vv 15878,187,172
vmsleu.vx 15879,299,172
vmslt.vv 15885,187,172
vmslt.vx 15886,299,172
vmsltu.vv 15883,187,172
vmsltu.vx 15884,299,172
vmsne.vi 15887,303,172
vmsne.vv 15888,187,172
vmsne.vx 15889,299,172
vmsof.m 15890,190,172
vmul.vv 15897,187,172
vmul.vx 15898,299,172
vmulh.vv 15895,187,172
vmulh.vx 15896,299,172
vmulhsu.vv 15891,187,172
vmulhsu.vx 15892,299,172
vmulhu.vv 15893,187,172
vmulhu.vx 15894,299,172
vmv.s.x 15903,325,172
vmv.v.i 15904,326,172
vmv.v.v 15905,188,172
vmv.v.x 15906,286,172
vmv.x.s 15907,285,172
vmv1r.v 15899,188,172
vmv2r.v 15900,322,172
vmv4r.v 15901,323,172
vmv8r.v 15902,324,172
vmxnor.mm 15908,284,172
vmxor.mm 15909,284,172
vnclip.wi 15913,327,172
vnclip.wv 15914,187,172
vnclip.wx 15915,299,172
vnclipu.wi 15910,327,172
vnclipu.wv 15911,187,172
vnclipu.wx 15912,299,172
vnmsac.vv 15916,297,172
vnmsac.vx 15917,298,172
vnmsub.vv 15918,297,172
vnmsub.vx 15919,298,172
vnsra.wi 15920,327,172
vnsra.wv 15921,187,172
vnsra.wx 15922,299,172
vnsrl.wi 15923,327,172
vnsrl.wv 15924,187,172
vnsrl.wx 15925,299,172
vor.vi 15926,303,172
vor.vv 15927,187,172
vor.vx 15928,299,172
vqdot.vv 15934,297,185
vqdot.vx 15935,328,185
vqdotsu.vv 15929,297,185
vqdotsu.vx 15930,328,185
vqdotu.vv 15932,297,185
vqdotu.vx 15933,328,185
vqdotus.vx 15931,328,185
vredand.vs 15936,187,172
vredmax.vs 15938,187,172
vredmaxu.vs 15937,187,172
vredmin.vs 15940,187,172
vredminu.vs 15939,187,172
vredor.vs 15941,187,172
vredsum.vs 15942,187,172
vredxor.vs 15943,187,172
vrem.vv 15946,187,172
vrem.vx 15947,299,172
vremu.vv 15944,187,172
vremu.vx 15945,299,172
vrev8.v 15948,190,174
vrgather.vi 15950,327,172
vrgather.vv 15951,187,172
vrgather.vx 15952,299,172
vrgatherei16.vv 15949,187,172
vrol.vv 15953,187,174
vrol.vx 15954,299,174
vror.vi 15955,329,174
vror.vv 15956,187,174
vror.vx 15957,299,174
vrsub.vi 15958,303,172
vrsub.vx 15959,299,172
vs1r.v 15960,191,172
vs2r.v 15961,315,172
vs4r.v 15962,316,172
vs8r.v 15963,317,172
vsadd.vi 15967,303,172
vsadd.vv 15968,187,172
vsadd.vx 15969,299,172
vsaddu.vi 15964,303,172
vsaddu.vv 15965,187,172
vsaddu.vx 15966,299,172
vsbc.vvm 15970,301,172
vsbc.vxm 15971,302,172
vse16.v 15972,192,172
vse32.v 15973,192,172
vse64.v 15974,192,183
vse8.v 15975,192,172
vsetivli 15976,330,172
vsetvl 15977,4,172
vsetvli 15978,331,172
vsext.vf2 15979,190,172
vsext.vf4 15980,190,172
vsext.vf8 15981,190,172
vsha2ch.vv 15982,313,186
vsha2cl.vv 15983,313,186
vsha2ms.vv 15984,313,186
vslide1down.vx 15985,299,172
vslide1up.vx 15986,299,172
vslidedown.vi 15987,327,172
vslidedown.vx 15988,299,172
vslideup.vi 15989,327,172
vslideup.vx 15990,299,172
vsll.vi 15991,327,172
vsll.vv 15992,187,172
vsll.vx 15993,299,172
vsm.v 16001,191,172
vsm3c.vi 15994,306,187
vsm3me.vv 15995,284,187
vsm4k.vi 15996,305,188
vsm4r.vs 15997,304,188
vsm4r.vv 15998,304,188
vsmul.vv 15999,187,172
vsmul.vx 16000,299,172
vsoxei16.v 16002,318,172
vsoxei32.v 16003,318,172
vsoxei64.v 16004,318,184
vsoxei8.v 16005,318,172
vsoxseg2ei16.v 16006,318,172
vsoxseg2ei32.v 16007,318,172
vsoxseg2ei64.v 16008,318,184
vsoxseg2ei8.v 16009,318,172
vsoxseg3ei16.v 16010,318,172
vsoxseg3ei32.v 16011,318,172
vsoxseg3ei64.v 16012,318,184
vsoxseg3ei8.v 16013,318,172
vsoxseg4ei16.v 16014,318,172
vsoxseg4ei32.v 16015,318,172
vsoxseg4ei64.v 16016,318,184
vsoxseg4ei8.v 16017,318,172
vsoxseg5ei16.v 16018,318,172
vsoxseg5ei32.v 16019,318,172
vsoxseg5ei64.v 16020,318,184
vsoxseg5ei8.v 16021,318,172
vsoxseg6ei16.v 16022,318,172
vsoxseg6ei32.v 16023,318,172
vsoxseg6ei64.v 16024,318,184
vsoxseg6ei8.v 16025,318,172
vsoxseg7ei16.v 16026,318,172
vsoxseg7ei32.v 16027,318,172
vsoxseg7ei64.v 16028,318,184
vsoxseg7ei8.v 16029,318,172
vsoxseg8ei16.v 16030,318,172
vsoxseg8ei32.v 16031,318,172
vsoxseg8ei64.v 16032,318,184
vsoxseg8ei8.v 16033,318,172
vsra.vi 16034,327,172
vsra.vv 16035,187,172
vsra.vx 16036,299,172
vsrl.vi 16037,327,172
vsrl.vv 16038,187,172
vsrl.vx 16039,299,172
vsse16.v 16040,319,172
vsse32.v 16041,319,172
vsse64.v 16042,319,183
vsse8.v 16043,319,172
vsseg2e16.v 16044,192,172
vsseg2e32.v 16045,192,172
vsseg2e64.v 16046,192,183
vsseg2e8.v 16047,192,172
vsseg3e16.v 16048,192,172
vsseg3e32.v 16049,192,172
vsseg3e64.v 16050,192,183
vsseg3e8.v 16051,192,172
vsseg4e16.v 16052,192,172
vsseg4e32.v 16053,192,172
vsseg4e64.v 16054,192,183
vsseg4e8.v 16055,192,172
vsseg5e16.v 16056,192,172
vsseg5e32.v 16057,192,172
vsseg5e64.v 16058,192,183
vsseg5e8.v 16059,192,172
vsseg6e16.v 16060,192,172
vsseg6e32.v 16061,192,172
vsseg6e64.v 16062,192,183
vsseg6e8.v 16063,192,172
vsseg7e16.v 16064,192,172
vsseg7e32.v 16065,192,172
vsseg7e64.v 16066,192,183
vsseg7e8.v 16067,192,172
vsseg8e16.v 16068,192,172
vsseg8e32.v 16069,192,172
vsseg8e64.v 16070,192,183
vsseg8e8.v 16071,192,172
vssra.vi 16072,327,172
vssra.vv 16073,187,172
vssra.vx 16074,299,172
vssrl.vi 16075,327,172
vssrl.vv 16076,187,172
vssrl.vx 16077,299,172
vssseg2e16.v 16078,319,172
vssseg2e32.v 16079,319,172
vssseg2e64.v 16080,319,183
vssseg2e8.v 16081,319,172
vssseg3e16.v 16082,319,172
vssseg3e32.v 16083,319,172
vssseg3e64.v 16084,319,183
vssseg3e8.v 16085,319,172
vssseg4e16.v 16086,319,172
vssseg4e32.v 16087,319,172
vssseg4e64.v 16088,319,183
vssseg4e8.v 16089,319,172
vssseg5e16.v 16090,319,172
vssseg5e32.v 16091,319,172
vssseg5e64.v 16092,319,183
vssseg5e8.v 16093,319,172
vssseg6e16.v 16094,319,172
vssseg6e32.v 16095,319,172
vssseg6e64.v 16096,319,183
vssseg6e8.v 16097,319,172
vssseg7e16.v 16098,319,172
vssseg7e32.v 16099,319,172
vssseg7e64.v 16100,319,183
vssseg7e8.v 16101,319,172
vssseg8e16.v 16102,319,172
vssseg8e32.v 16103,319,172
vssseg8e64.v 16104,319,183
vssseg8e8.v 16105,319,172
vssub.vv 16108,187,172
vssub.vx 16109,299,172
vssubu.vv 16106,187,172
vssubu.vx 16107,299,172
vsub.vv 16110,187,172
vsub.vx 16111,299,172
vsuxei16.v 16112,318,172
vsuxei32.v 16113,318,172
vsuxei64.v 16114,318,184
vsuxei8.v 16115,318,172
vsuxseg2ei16.v 16116,318,172
vsuxseg2ei32.v 16117,318,172
vsuxseg2ei64.v 16118,318,184
vsuxseg2ei8.v 16119,318,172
vsuxseg3ei16.v 16120,318,172
vsuxseg3ei32.v 16121,318,172
vsuxseg3ei64.v 16122,318,184
vsuxseg3ei8.v 16123,318,172
vsuxseg4ei16.v 16124,318,172
vsuxseg4ei32.v 16125,318,172
vsuxseg4ei64.v 16126,318,184
vsuxseg4ei8.v 16127,318,172
vsuxseg5ei16.v 16128,318,172
vsuxseg5ei32.v 16129,318,172
vsuxseg5ei64.v 16130,318,184
vsuxseg5ei8.v 16131,318,172
vsuxseg6ei16.v 16132,318,172
vsuxseg6ei32.v 16133,318,172
vsuxseg6ei64.v 16134,318,184
vsuxseg6ei8.v 16135,318,172
vsuxseg7ei16.v 16136,318,172
vsuxseg7ei32.v 16137,318,172
vsuxseg7ei64.v 16138,318,184
vsuxseg7ei8.v 16139,318,172
vsuxseg8ei16.v 16140,318,172
vsuxseg8ei32.v 16141,318,172
vsuxseg8ei64.v 16142,318,184
vsuxseg8ei8.v 16143,318,172
vt.maskc 16144,4,189
vt.maskcn 16145,4,189
vwadd.vv 16150,187,172
vwadd.vx 16151,299,172
vwadd.wv 16152,187,172
vwadd.wx 16153,299,172
vwaddu.vv 16146,187,172
vwaddu.vx 16147,299,172
vwaddu.wv 16148,187,172
vwaddu.wx 16149,299,172
vwmacc.vv 16159,297,172
vwmacc.vx 16160,298,172
vwmaccsu.vv 16154,297,172
vwmaccsu.vx 16155,298,172
vwmaccu.vv 16157,297,172
vwmaccu.vx 16158,298,172
vwmaccus.vx 16156,298,172
vwmul.vv 16165,187,172
vwmul.vx 16166,299,172
vwmulsu.vv 16161,187,172
vwmulsu.vx 16162,299,172
vwmulu.vv 16163,187,172
vwmulu.vx 16164,299,172
vwredsum.vs 16168,187,172
vwredsumu.vs 16167,187,172
vwsll.vi 16169,327,175
vwsll.vv 16170,187,175
vwsll.vx 16171,299,175
vwsub.vv 16176,187,172
vwsub.vx 16177,299,172
vwsub.wv 16178,187,172
vwsub.wx 16179,299,172
vwsubu.vv 16172,187,172
vwsubu.vx 16173,299,172
vwsubu.wv 16174,187,172
vwsubu.wx 16175,299,172
vxor.vi 16180,303,172
vxor.vv 16181,187,172
vxor.vx 16182,299,172
vzext.vf2 16183,190,172
vzext.vf4 16184,190,172
vzext.vf8 16185,190,172
wadd 16186,199,1
wadda 16187,198,1
waddau 16188,198,1
waddu 16189,199,1
wfi 16190,51,0
wmacc 16191,198,1
wmaccsu 16192,198,1
wmaccu 16193,198,1
wmul 16194,199,1
wmulsu 16195,199,1
wmulu 16196,199,1
wrs.nto 16197,51,190
wrs.sto 16198,51,190
wsla 16199,199,1
wslai 16200,332,1
wsll 16201,199,1
wslli 16202,332,1
wsub 16203,199,1
wsuba 16204,198,1
wsubau 16205,198,1
wsubu 16206,199,1
wzip16p 16207,199,1
wzip8p 16208,199,1
xnor 16209,4,18
xor 16210,4,0
xori 16211,7,0
xperm4 16212,4,191
xperm8 16213,4,191
zext.h 16214,5,192 16215,5,27
zip 16220,5,171
zip16hp 16216,4,3
zip16p 16217,4,3
zip8hp 16218,4,3
zip8p 16219,4,3`;

export const controlRegisters: string = `
fflags 1
frm 2
fcsr 3
vstart 8
vxsat 9
vxrm 10
vcsr 15
ssp 17
seed 21
jvt 23
sstatus 256
sie 260
stvec 261
scounteren 262
senvcfg 266
sstateen0 268
sstateen1 269
sstateen2 270
sstateen3 271
scountinhibit 288
sscratch 320
sepc 321
scause 322
stval 323
sip 324
stimecmp 333
sctrctl 334
sctrstatus 335
siselect 336
sireg 337
sireg2 338
sireg3 339
sireg4 341
sireg5 342
sireg6 343
stopei 348
sctrdepth 351
satp 384
srmcfg 385
vsstatus 512
vsie 516
vstvec 517
vsscratch 576
vsepc 577
vscause 578
vstval 579
vsip 580
vstimecmp 589
vsctrctl 590
vsiselect 592
vsireg 593
vsireg2 594
vsireg3 595
vsireg4 597
vsireg5 598
vsireg6 599
vstopei 604
vsatp 640
mstatus 768
misa 769
medeleg 770
mideleg 771
mie 772
mtvec 773
mcounteren 774
mvien 776
mvip 777
menvcfg 778
mstateen0 780
mstateen1 781
mstateen2 782
mstateen3 783
mcountinhibit 800
mcyclecfg 801
minstretcfg 802
mhpmevent3 803
mhpmevent4 804
mhpmevent5 805
mhpmevent6 806
mhpmevent7 807
mhpmevent8 808
mhpmevent9 809
mhpmevent10 810
mhpmevent11 811
mhpmevent12 812
mhpmevent13 813
mhpmevent14 814
mhpmevent15 815
mhpmevent16 816
mhpmevent17 817
mhpmevent18 818
mhpmevent19 819
mhpmevent20 820
mhpmevent21 821
mhpmevent22 822
mhpmevent23 823
mhpmevent24 824
mhpmevent25 825
mhpmevent26 826
mhpmevent27 827
mhpmevent28 828
mhpmevent29 829
mhpmevent30 830
mhpmevent31 831
mscratch 832
mepc 833
mcause 834
mtval 835
mip 836
mtinst 842
mtval2 843
mctrctl 846
miselect 848
mireg 849
mireg2 850
mireg3 851
mireg4 853
mireg5 854
mireg6 855
mtopei 860
pmpcfg0 928
pmpcfg2 930
pmpcfg4 932
pmpcfg6 934
pmpcfg8 936
pmpcfg10 938
pmpcfg12 940
pmpcfg14 942
pmpaddr0 944
pmpaddr1 945
pmpaddr2 946
pmpaddr3 947
pmpaddr4 948
pmpaddr5 949
pmpaddr6 950
pmpaddr7 951
pmpaddr8 952
pmpaddr9 953
pmpaddr10 954
pmpaddr11 955
pmpaddr12 956
pmpaddr13 957
pmpaddr14 958
pmpaddr15 959
pmpaddr16 960
pmpaddr17 961
pmpaddr18 962
pmpaddr19 963
pmpaddr20 964
pmpaddr21 965
pmpaddr22 966
pmpaddr23 967
pmpaddr24 968
pmpaddr25 969
pmpaddr26 970
pmpaddr27 971
pmpaddr28 972
pmpaddr29 973
pmpaddr30 974
pmpaddr31 975
pmpaddr32 976
pmpaddr33 977
pmpaddr34 978
pmpaddr35 979
pmpaddr36 980
pmpaddr37 981
pmpaddr38 982
pmpaddr39 983
pmpaddr40 984
pmpaddr41 985
pmpaddr42 986
pmpaddr43 987
pmpaddr44 988
pmpaddr45 989
pmpaddr46 990
pmpaddr47 991
pmpaddr48 992
pmpaddr49 993
pmpaddr50 994
pmpaddr51 995
pmpaddr52 996
pmpaddr53 997
pmpaddr54 998
pmpaddr55 999
pmpaddr56 1000
pmpaddr57 1001
pmpaddr58 1002
pmpaddr59 1003
pmpaddr60 1004
pmpaddr61 1005
pmpaddr62 1006
pmpaddr63 1007
scontext 1448
hstatus 1536
hedeleg 1538
hideleg 1539
hie 1540
htimedelta 1541
hcounteren 1542
hgeie 1543
hvien 1544
hvictl 1545
henvcfg 1546
hstateen0 1548
hstateen1 1549
hstateen2 1550
hstateen3 1551
htval 1603
hip 1604
hvip 1605
hviprio1 1606
hviprio2 1607
htinst 1610
hgatp 1664
hcontext 1704
mnscratch 1856
mnepc 1857
mncause 1858
mnstatus 1860
mseccfg 1863
tselect 1952
tdata1 1953
tdata2 1954
tdata3 1955
tinfo 1956
tcontrol 1957
mcontext 1960
mscontext 1962
dcsr 1968
dpc 1969
dscratch0 1970
dscratch1 1971
mcycle 2816
minstret 2818
mhpmcounter3 2819
mhpmcounter4 2820
mhpmcounter5 2821
mhpmcounter6 2822
mhpmcounter7 2823
mhpmcounter8 2824
mhpmcounter9 2825
mhpmcounter10 2826
mhpmcounter11 2827
mhpmcounter12 2828
mhpmcounter13 2829
mhpmcounter14 2830
mhpmcounter15 2831
mhpmcounter16 2832
mhpmcounter17 2833
mhpmcounter18 2834
mhpmcounter19 2835
mhpmcounter20 2836
mhpmcounter21 2837
mhpmcounter22 2838
mhpmcounter23 2839
mhpmcounter24 2840
mhpmcounter25 2841
mhpmcounter26 2842
mhpmcounter27 2843
mhpmcounter28 2844
mhpmcounter29 2845
mhpmcounter30 2846
mhpmcounter31 2847
cycle 3072
time 3073
instret 3074
hpmcounter3 3075
hpmcounter4 3076
hpmcounter5 3077
hpmcounter6 3078
hpmcounter7 3079
hpmcounter8 3080
hpmcounter9 3081
hpmcounter10 3082
hpmcounter11 3083
hpmcounter12 3084
hpmcounter13 3085
hpmcounter14 3086
hpmcounter15 3087
hpmcounter16 3088
hpmcounter17 3089
hpmcounter18 3090
hpmcounter19 3091
hpmcounter20 3092
hpmcounter21 3093
hpmcounter22 3094
hpmcounter23 3095
hpmcounter24 3096
hpmcounter25 3097
hpmcounter26 3098
hpmcounter27 3099
hpmcounter28 3100
hpmcounter29 3101
hpmcounter30 3102
hpmcounter31 3103
vl 3104
vtype 3105
vlenb 3106
scountovf 3488
stopi 3504
hgeip 3602
vstopi 3760
mvendorid 3857
marchid 3858
mimpid 3859
mhartid 3860
mconfigptr 3861
mtopi 4016`;

export const controlRegisters32: string = `
sieh 276
siph 340
stimecmph 349
vsieh 532
vsiph 596
vstimecmph 605
mstatush 784
medelegh 786
midelegh 787
mieh 788
mvienh 792
mviph 793
menvcfgh 794
mstateen0h 796
mstateen1h 797
mstateen2h 798
mstateen3h 799
miph 852
pmpcfg1 929
pmpcfg3 931
pmpcfg5 933
pmpcfg7 935
pmpcfg9 937
pmpcfg11 939
pmpcfg13 941
pmpcfg15 943
hedelegh 1554
hidelegh 1555
htimedeltah 1557
hvienh 1560
henvcfgh 1562
hstateen0h 1564
hstateen1h 1565
hstateen2h 1566
hstateen3h 1567
hviph 1621
hviprio1h 1622
hviprio2h 1623
mcyclecfgh 1825
minstretcfgh 1826
mhpmevent3h 1827
mhpmevent4h 1828
mhpmevent5h 1829
mhpmevent6h 1830
mhpmevent7h 1831
mhpmevent8h 1832
mhpmevent9h 1833
mhpmevent10h 1834
mhpmevent11h 1835
mhpmevent12h 1836
mhpmevent13h 1837
mhpmevent14h 1838
mhpmevent15h 1839
mhpmevent16h 1840
mhpmevent17h 1841
mhpmevent18h 1842
mhpmevent19h 1843
mhpmevent20h 1844
mhpmevent21h 1845
mhpmevent22h 1846
mhpmevent23h 1847
mhpmevent24h 1848
mhpmevent25h 1849
mhpmevent26h 1850
mhpmevent27h 1851
mhpmevent28h 1852
mhpmevent29h 1853
mhpmevent30h 1854
mhpmevent31h 1855
mseccfgh 1879
mcycleh 2944
minstreth 2946
mhpmcounter3h 2947
mhpmcounter4h 2948
mhpmcounter5h 2949
mhpmcounter6h 2950
mhpmcounter7h 2951
mhpmcounter8h 2952
mhpmcounter9h 2953
mhpmcounter10h 2954
mhpmcounter11h 2955
mhpmcounter12h 2956
mhpmcounter13h 2957
mhpmcounter14h 2958
mhpmcounter15h 2959
mhpmcounter16h 2960
mhpmcounter17h 2961
mhpmcounter18h 2962
mhpmcounter19h 2963
mhpmcounter20h 2964
mhpmcounter21h 2965
mhpmcounter22h 2966
mhpmcounter23h 2967
mhpmcounter24h 2968
mhpmcounter25h 2969
mhpmcounter26h 2970
mhpmcounter27h 2971
mhpmcounter28h 2972
mhpmcounter29h 2973
mhpmcounter30h 2974
mhpmcounter31h 2975
cycleh 3200
timeh 3201
instreth 3202
hpmcounter3h 3203
hpmcounter4h 3204
hpmcounter5h 3205
hpmcounter6h 3206
hpmcounter7h 3207
hpmcounter8h 3208
hpmcounter9h 3209
hpmcounter10h 3210
hpmcounter11h 3211
hpmcounter12h 3212
hpmcounter13h 3213
hpmcounter14h 3214
hpmcounter15h 3215
hpmcounter16h 3216
hpmcounter17h 3217
hpmcounter18h 3218
hpmcounter19h 3219
hpmcounter20h 3220
hpmcounter21h 3221
hpmcounter22h 3222
hpmcounter23h 3223
hpmcounter24h 3224
hpmcounter25h 3225
hpmcounter26h 3226
hpmcounter27h 3227
hpmcounter28h 3228
hpmcounter29h 3229
hpmcounter30h 3230
hpmcounter31h 3231`;

export const vectorClasses: string = `6 6 6 6 6 8 8 8 8 8 a a a a a c c c c c 6 6 6 6 6 41i 41i 41i 41i 41i 41i 41i 41i 41i 41i e e e e e
0 g 0 0 0 0 h 0 0 0 0 i 0 0 0 0 0 0 0 0 0 g 0 0 0 0 0 0 0 0 0 k 0 0 0 0 j 0 0 0
l l l l l n n n n n p p p p p r r r r r l l l l l 41j 41j 41j 41j 41j v v v v v t t t t t
0 x 0 0 0 0 y 0 0 0 0 z 0 0 0 0 0 0 0 0 0 x 0 0 0 0 0 0 0 0 0 11 0 0 0 0 10 0 0 0
12 12 12 12 12 14 14 14 14 14 16 16 16 16 16 18 18 18 18 18 12 12 12 12 12 1e 1e 1e 1e 1e 1c 1c 1c 1c 1c 1a 1a 1a 1a 1a
0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
1u 1u 1u 1u 1u 1v 1v 1v 1v 1v 1w 1w 1w 1w 1w 1x 1x 1x 1x 1x 1u 1u 1u 1u 1u 0 0 0 0 0 1z 1z 1z 1z 1z 1y 1y 1y 1y 1y
1i 1i 1i 1i 1i 1j 1j 1j 1j 1j 1k 1k 1k 1k 1k 1l 1l 1l 1l 1l 1i 1i 1i 1i 1i 0 0 0 0 0 1n 1n 1n 1n 1n 1m 1m 1m 1m 1m
1o 1o 1o 1o 1o 1p 1p 1p 1p 1p 1q 1q 1q 1q 1q 1r 1r 1r 1r 1r 1o 1o 1o 1o 1o 0 0 0 0 0 1t 1t 1t 1t 1t 1s 1s 1s 1s 1s
37 37 37 37 37 38 38 38 38 38 39 39 39 39 39 3a 3a 3a 3a 3a 37 37 37 37 37 3d 3d 3d 3d 3d 3c 3c 3c 3c 3c 3b 3b 3b 3b 3b
30 30 30 30 30 31 31 31 31 31 32 32 32 32 32 33 33 33 33 33 30 30 30 30 30 36 36 36 36 36 35 35 35 35 35 34 34 34 34 34
2n 2n 2n 2n 2n 2o 2o 2o 2o 2o 2p 2p 2p 2p 2p 2q 2q 2q 2q 2q 2n 2n 2n 2n 2n 2t 2t 2t 2t 2t 2s 2s 2s 2s 2s 2r 2r 2r 2r 2r
2u 2u 2u 2u 2u 2v 2v 2v 2v 2v 2w 2w 2w 2w 2w 0 0 0 0 0 2u 2u 2u 2u 2u 2z 2z 2z 2z 2z 2y 2y 2y 2y 2y 2x 2x 2x 2x 2x
3r 3r 3r 3r 3r 3s 3s 3s 3s 3s 3t 3t 3t 3t 3t 3u 3u 3u 3u 3u 3r 3r 3r 3r 3r 3x 3x 3x 3x 3x 3w 3w 3w 3w 3w 3v 3v 3v 3v 3v
3e 3e 3e 3e 3e 3f 3f 3f 3f 3f 3g 3g 3g 3g 3g 3h 3h 3h 3h 3h 3e 3e 3e 3e 3e 3k 3k 3k 3k 3k 3j 3j 3j 3j 3j 3i 3i 3i 3i 3i
3l 3l 3l 3l 3l 3m 3m 3m 3m 3m 3n 3n 3n 3n 3n 0 0 0 0 0 3l 3l 3l 3l 3l 3q 3q 3q 3q 3q 3p 3p 3p 3p 3p 3o 3o 3o 3o 3o
4a 4a 4a 4a 4a 4b 4b 4b 4b 4b 4c 4c 4c 4c 4c 4d 4d 4d 4d 4d 4a 4a 4a 4a 4a 0 0 0 0 0 4f 4f 4f 4f 4f 4e 4e 4e 4e 4e
3y 3y 3y 3y 3y 3z 3z 3z 3z 3z 40 40 40 40 40 41 41 41 41 41 3y 3y 3y 3y 3y 0 0 0 0 0 43 43 43 43 43 42 42 42 42 42
44 44 44 44 44 45 45 45 45 45 46 46 46 46 46 47 47 47 47 47 44 44 44 44 44 0 0 0 0 0 49 49 49 49 49 48 48 48 48 48
5n 5n 5n 5n 5n 5o 5o 5o 5o 5o 5p 5p 5p 5p 5p 5q 5q 5q 5q 5q 5n 5n 5n 5n 5n 5t 5t 5t 5t 5t 5s 5s 5s 5s 5s 5r 5r 5r 5r 5r
5g 5g 5g 5g 5g 5h 5h 5h 5h 5h 5i 5i 5i 5i 5i 5j 5j 5j 5j 5j 5g 5g 5g 5g 5g 5m 5m 5m 5m 5m 5l 5l 5l 5l 5l 5k 5k 5k 5k 5k
53 53 53 53 53 54 54 54 54 54 55 55 55 55 55 56 56 56 56 56 53 53 53 53 53 59 59 59 59 59 58 58 58 58 58 57 57 57 57 57
5a 5a 5a 5a 5a 5b 5b 5b 5b 5b 5c 5c 5c 5c 5c 0 0 0 0 0 5a 5a 5a 5a 5a 5f 5f 5f 5f 5f 5e 5e 5e 5e 5e 5d 5d 5d 5d 5d
67 67 67 67 67 68 68 68 68 68 69 69 69 69 69 6a 6a 6a 6a 6a 67 67 67 67 67 6d 6d 6d 6d 6d 6c 6c 6c 6c 6c 6b 6b 6b 6b 6b
5u 5u 5u 5u 5u 5v 5v 5v 5v 5v 5w 5w 5w 5w 5w 5x 5x 5x 5x 5x 5u 5u 5u 5u 5u 60 60 60 60 60 5z 5z 5z 5z 5z 5y 5y 5y 5y 5y
61 61 61 61 61 62 62 62 62 62 63 63 63 63 63 0 0 0 0 0 61 61 61 61 61 66 66 66 66 66 65 65 65 65 65 64 64 64 64 64
6y 6y 6y 6y 6y 6z 6z 6z 6z 6z 70 70 70 70 70 71 71 71 71 71 6y 6y 6y 6y 6y 74 74 74 74 74 73 73 73 73 73 72 72 72 72 72
6r 6r 6r 6r 6r 6s 6s 6s 6s 6s 6t 6t 6t 6t 6t 6u 6u 6u 6u 6u 6r 6r 6r 6r 6r 6x 6x 6x 6x 6x 6w 6w 6w 6w 6w 6v 6v 6v 6v 6v
6e 6e 6e 6e 6e 6f 6f 6f 6f 6f 6g 6g 6g 6g 6g 6h 6h 6h 6h 6h 6e 6e 6e 6e 6e 6k 6k 6k 6k 6k 6j 6j 6j 6j 6j 6i 6i 6i 6i 6i
6l 6l 6l 6l 6l 6m 6m 6m 6m 6m 6n 6n 6n 6n 6n 0 0 0 0 0 6l 6l 6l 6l 6l 6q 6q 6q 6q 6q 6p 6p 6p 6p 6p 6o 6o 6o 6o 6o
7p 7p 7p 7p 7p 7q 7q 7q 7q 7q 7r 7r 7r 7r 7r 7s 7s 7s 7s 7s 7p 7p 7p 7p 7p 7v 7v 7v 7v 7v 7u 7u 7u 7u 7u 7t 7t 7t 7t 7t
7i 7i 7i 7i 7i 7j 7j 7j 7j 7j 7k 7k 7k 7k 7k 7l 7l 7l 7l 7l 7i 7i 7i 7i 7i 7o 7o 7o 7o 7o 7n 7n 7n 7n 7n 7m 7m 7m 7m 7m
75 75 75 75 75 76 76 76 76 76 77 77 77 77 77 78 78 78 78 78 75 75 75 75 75 7b 7b 7b 7b 7b 7a 7a 7a 7a 7a 79 79 79 79 79
7c 7c 7c 7c 7c 7d 7d 7d 7d 7d 7e 7e 7e 7e 7e 0 0 0 0 0 7c 7c 7c 7c 7c 7h 7h 7h 7h 7h 7g 7g 7g 7g 7g 7f 7f 7f 7f 7f
7w 7w 7w 7w 7w 82 82 82 82 82 88 88 88 88 88 8e 8e 8e 8e 8e 7w 7w 7w 7w 7w 421 421 421 421 421 8o 8o 8o 8o 8o 8k 8k 8k 8k 8k
8q 8q 8q 8q 8q 8s 8s 8s 8s 8s 8u 8u 8u 8u 8u 8w 8w 8w 8w 8w 8q 8q 8q 8q 8q 422 422 422 422 422 90 90 90 90 90 8y 8y 8y 8y 8y
9c 9c 9c 9c 9c 9e 9e 9e 9e 9e 423 423 423 423 423 423 423 423 423 423 9c 9c 9c 9c 9c 9k 9k 9k 9k 9k 9i 9i 9i 9i 9i 9g 9g 9g 9g 9g
9m 9m 9m 9m 9m 9n 9n 9n 9n 9n 9o 9o 9o 9o 9o 424 424 424 424 424 9m 9m 9m 9m 9m 424 424 424 424 424 9q 9q 9q 9q 9q 9p 9p 9p 9p 9p
9r 9r 9r 9r 9r 9s 9s 9s 9s 9s 9t 9t 9t 9t 9t 9u 9u 9u 9u 9u 9r 9r 9r 9r 9r 425 425 425 425 425 425 425 425 425 425 425 425 425 425 425
9v 9v 9v 9v 9v 9w 9w 9w 9w 9w 9x 9x 9x 9x 9x 426 426 426 426 426 9v 9v 9v 9v 9v 426 426 426 426 426 426 426 426 426 426 9y 9y 9y 9y 9y
a0 a0 a0 a0 a0 a2 a2 a2 a2 a2 a4 a4 a4 a4 a4 a6 a6 a6 a6 a6 a0 a0 a0 a0 a0 ac ac ac ac ac aa aa aa aa aa a8 a8 a8 a8 a8
ae ae ae ae ae ag ag ag ag ag ai ai ai ai ai ak ak ak ak ak ae ae ae ae ae aq aq aq aq aq ao ao ao ao ao am am am am am
as as as as as at at at at at au au au au au av av av av av as as as as as ay ay ay ay ay ax ax ax ax ax aw aw aw aw aw
az az az az az b0 b0 b0 b0 b0 b1 b1 b1 b1 b1 b2 b2 b2 b2 b2 az az az az az b5 b5 b5 b5 b5 b4 b4 b4 b4 b4 b3 b3 b3 b3 b3
b6 b6 b6 b6 b6 b7 b7 b7 b7 b7 b8 b8 b8 b8 b8 b9 b9 b9 b9 b9 b6 b6 b6 b6 b6 bc bc bc bc bc bb bb bb bb bb ba ba ba ba ba
bd bd bd bd bd bf bf bf bf bf bh bh bh bh bh bj bj bj bj bj bd bd bd bd bd bp bp bp bp bp bn bn bn bn bn bl bl bl bl bl
6 6 6 6 6 8 8 8 8 8 a a a a a c c c c c 6 6 6 6 6 bt bt bt bt bt br br br br br e e e e e
bv bv bv bv bv bx bx bx bx bx bz bz bz bz bz c1 c1 c1 c1 c1 bv bv bv bv bv c7 c7 c7 c7 c7 c5 c5 c5 c5 c5 c3 c3 c3 c3 c3
c9 c9 c9 c9 c9 ca ca ca ca ca cb cb cb cb cb cc cc cc cc cc c9 c9 c9 c9 c9 42m 42m 42m 42m 42m 42m 42m 42m 42m 42m cd cd cd cd cd
ce ce ce ce ce cf cf cf cf cf cg cg cg cg cg ch ch ch ch ch ce ce ce ce ce 42n 42n 42n 42n 42n 42n 42n 42n 42n 42n ci ci ci ci ci
cj cj cj cj cj ck ck ck ck ck cl cl cl cl cl cm cm cm cm cm cj cj cj cj cj 42o 42o 42o 42o 42o 42o 42o 42o 42o 42o cn cn cn cn cn
co co co co co cp cp cp cp cp cq cq cq cq cq cr cr cr cr cr co co co co co 42p 42p 42p 42p 42p 42p 42p 42p 42p 42p cs cs cs cs cs
4gz 4gz 4gz 4gz 4gz 4h3 4h3 4h3 4h3 4h3 4h7 4h7 4h7 4h7 4h7 4hb 4hb 4hb 4hb 4hb 4gz 4gz 4gz 4gz 4gz 4gn 4gn 4gn 4gn 4gn 4gr 4gr 4gr 4gr 4gr 4gv 4gv 4gv 4gv 4gv
4h0 4h0 4h0 4h0 4h0 4h4 4h4 4h4 4h4 4h4 4h8 4h8 4h8 4h8 4h8 4hc 4hc 4hc 4hc 4hc 4h0 4h0 4h0 4h0 4h0 4go 4go 4go 4go 4go 4gs 4gs 4gs 4gs 4gs 4gw 4gw 4gw 4gw 4gw
ct ct ct ct ct cv cv cv cv cv cx cx cx cx cx cz cz cz cz cz ct ct ct ct ct d5 d5 d5 d5 d5 d3 d3 d3 d3 d3 d1 d1 d1 d1 d1
d7 d7 d7 d7 d7 d9 d9 d9 d9 d9 db db db db db dd dd dd dd dd d7 d7 d7 d7 d7 dj dj dj dj dj dh dh dh dh dh df df df df df
dl dl dl dl dl dn dn dn dn dn dp dp dp dp dp dr dr dr dr dr dl dl dl dl dl dx dx dx dx dx dv dv dv dv dv dt dt dt dt dt
dz dz dz dz dz e1 e1 e1 e1 e1 e3 e3 e3 e3 e3 e5 e5 e5 e5 e5 dz dz dz dz dz eb eb eb eb eb e9 e9 e9 e9 e9 e7 e7 e7 e7 e7
ed ed ed ed ed ef ef ef ef ef eh eh eh eh eh ej ej ej ej ej ed ed ed ed ed ep ep ep ep ep en en en en en el el el el el
eu er es et 42s ey ev ew ex 42s f2 ez f0 f1 42s f6 f3 f4 f5 42s eu er es et 42s fc 42s 42s 42s 42s fb fa 42s 42s 42s f9 f7 f8 42s 42s
fp fp fp fp fp fl fl fl fl fl fh fh fh fh fh fd fd fd fd fd fp fp fp fp fp fn fn fn fn fn fj fj fj fj fj fe fe fe fe fe
fr fr fr fr fr ft ft ft ft ft fv fv fv fv fv fx fx fx fx fx fr fr fr fr fr g3 g3 g3 g3 g3 g1 g1 g1 g1 g1 fz fz fz fz fz
g5 g5 g5 g5 g5 g7 g7 g7 g7 g7 g9 g9 g9 g9 g9 gb gb gb gb gb g5 g5 g5 g5 g5 gh gh gh gh gh gf gf gf gf gf gd gd gd gd gd
gp gj gl gn 42u gx gr gt gv 42u h5 gz h1 h3 42u hd h7 h9 hb 42u gp gj gl gn 42u hp 42u 42u 42u 42u hn hl 42u 42u 42u hj hf hh 42u 42u
hx hr ht hv 42v i5 hz i1 i3 42v id i7 i9 ib 42v il if ih ij 42v hx hr ht hv 42v ix 42v 42v 42v 42v iv it 42v 42v 42v ir in ip 42v 42v
42w iz jn jx 42w 42w j1 jp jz 42w 42w j3 jr k1 42w 42w j5 jt k3 42w 42w iz jn jx 42w 42w 42w 42w 42w 42w 42w j9 42w 42w 42w 42w j7 jv 42w 42w
42x jb k5 k7 42x 42x jd k9 kb 42x 42x jf kd kf 42x 42x jh kh kj 42x 42x jb k5 k7 42x 42x 42x 42x 42x 42x 42x jl 42x 42x 42x 42x jj kl 42x 42x
kn kn kn kn kn kp kp kp kp kp kr kr kr kr kr kt kt kt kt kt kn kn kn kn kn 42y 42y 42y 42y 42y kx kx kx kx kx kv kv kv kv kv
42z kz l1 l3 42z 42z l5 l7 l9 42z 42z lb ld lf 42z 42z lh lj ll 42z 42z kz l1 l3 42z 42z 42z 42z 42z 42z 42z lr 42z 42z 42z 42z ln lp 42z 42z
lt lt lt lt lt lv lv lv lv lv lx lx lx lx lx lz lz lz lz lz lt lt lt lt lt 430 430 430 430 430 m3 m3 m3 m3 m3 m1 m1 m1 m1 m1
431 m5 mh mr 431 431 m7 mj mt 431 431 m9 ml mv 431 431 mb mn mx 431 431 m5 mh mr 431 431 431 431 431 431 431 mf 431 431 431 431 md mp 431 431
432 mz n1 n3 432 432 n5 n7 n9 432 432 nb nd nf 432 432 nh nj nl 432 432 mz n1 n3 432 432 432 432 432 432 432 nr 432 432 432 432 nn np 432 432
o5 o5 o5 o5 o5 o1 o1 o1 o1 o1 nx nx nx nx nx nt nt nt nt nt o5 o5 o5 o5 o5 o3 o3 o3 o3 o3 nz nz nz nz nz nu nu nu nu nu
434 o7 ov p5 434 434 o9 ox p7 434 434 ob oz p9 434 434 od p1 pb 434 434 o7 ov p5 434 434 434 434 434 434 434 oh 434 434 434 434 of p3 434 434
435 oj pd pf 435 435 ol ph pj 435 435 on pl pn 435 435 op pp pr 435 435 oj pd pf 435 435 435 435 435 435 435 ot 435 435 435 435 or pt 435 435
436 pv qj qt 436 436 px ql qv 436 436 pz qn qx 436 436 q1 qp qz 436 436 pv qj qt 436 436 436 436 436 436 436 q5 436 436 436 436 q3 qr 436 436
437 q7 r1 r3 437 437 q9 r5 r7 437 437 qb r9 rb 437 437 qd rd rf 437 437 q7 r1 r3 437 437 437 437 437 437 437 qh 437 437 437 437 qf rh 437 437
rj rj rj rj rj rk rk rk rk rk rl rl rl rl rl rm rm rm rm rm rj rj rj rj rj 438 438 438 438 438 ro ro ro ro ro rn rn rn rn rn
439 rp sd sn 439 439 rr sf sp 439 439 rt sh sr 439 439 rv sj st 439 439 rp sd sn 439 439 439 439 439 439 439 rz 439 439 439 439 rx sl 439 439
43a s1 sv sx 43a 43a s3 sz t1 43a 43a s5 t3 t5 43a 43a s7 t7 t9 43a 43a s1 sv sx 43a 43a 43a 43a 43a 43a 43a sb 43a 43a 43a 43a s9 tb 43a 43a
tf tf tf tf tf tg tg tg tg tg th th th th th ti ti ti ti ti tf tf tf tf tf 43b 43b 43b 43b 43b tk tk tk tk tk tj tj tj tj tj
0 g tm 43c 43c 0 h tp 43c 43c 0 i ts 43c 43c 43c 43c 43c 43c 43c 0 g tm 43c 43c 0 43c 43c 43c 43c 0 k 43c 43c 43c 0 j tv 43c 43c
0 43c 43c 43c 43c 0 43c 43c 43c 43c 0 43c 43c 43c 43c 43c 43c 43c 43c 43c 0 43c 43c 43c 43c 0 43c 43c 43c 43c 0 43c 43c 43c 43c 0 43c 43c 43c 43c
0 43c 43c 43c 43c 0 43c 43c 43c 43c 43c 43c 43c 43c 43c 43c 43c 43c 43c 43c 0 43c 43c 43c 43c 0 43c 43c 43c 43c 0 43c 43c 43c 43c 0 43c 43c 43c 43c
43c g tm 43c 43c 43c h tp 43c 43c 43c i ts 43c 43c 43c 43c 43c 43c 43c 43c g tm 43c 43c 43c 43c 43c 43c 43c 43c k 43c 43c 43c 43c j tv 43c 43c
43d ty u0 43d 43d 43d u2 u4 43d 43d 43d u6 u8 43d 43d 43d 43d 43d 43d 43d 43d ty u0 43d 43d 43d 43d 43d 43d 43d 43d ue 43d 43d 43d 43d ua uc 43d 43d
ug ug ug ug ug ui ui ui ui ui uk uk uk uk uk 43e 43e 43e 43e 43e ug ug ug ug ug uq uq uq uq uq uo uo uo uo uo um um um um um
us us us us us uu uu uu uu uu uw uw uw uw uw uy uy uy uy uy us us us us us 43f 43f 43f 43f 43f v2 v2 v2 v2 v2 v0 v0 v0 v0 v0
43g vm vo vq 43g 43g vs vu vw 43g 43g vy w0 w2 43g 43g w4 w6 w8 43g 43g vm vo vq 43g 43g 43g 43g 43g 43g 43g we 43g 43g 43g 43g wa wc 43g 43g
43h wg wi wk 43h 43h wm wo wq 43h 43h ws wu ww 43h 43h wy x0 x2 43h 43h wg wi wk 43h 43h 43h 43h 43h 43h 43h x8 43h 43h 43h 43h x4 x6 43h 43h
43i xa xc xe 43i 43i xg xi xk 43i 43i xm xo xq 43i 43i xs xu xw 43i 43i xa xc xe 43i 43i 43i 43i 43i 43i 43i y2 43i 43i 43i 43i xy y0 43i 43i
43j y4 ys z2 43j 43j y6 yu z4 43j 43j y8 yw z6 43j 43j ya yy z8 43j 43j y4 ys z2 43j 43j 43j 43j 43j 43j 43j ye 43j 43j 43j 43j yc z0 43j 43j
43k yg za zc 43k 43k yi ze zg 43k 43k yk zi zk 43k 43k ym zm zo 43k 43k yg za zc 43k 43k 43k 43k 43k 43k 43k yq 43k 43k 43k 43k yo zq 43k 43k
zs zs zs zs zs zu zu zu zu zu zw zw zw zw zw zy zy zy zy zy zs zs zs zs zs 43l 43l 43l 43l 43l 102 102 102 102 102 100 100 100 100 100
43m 104 106 108 43m 43m 10a 10c 10e 43m 43m 10g 10i 10k 43m 43m 10m 10o 10q 43m 43m 104 106 108 43m 43m 43m 43m 43m 43m 43m 10w 43m 43m 43m 43m 10s 10u 43m 43m
43n 10y 11s 43n 43n 43n 110 11u 43n 43n 43n 112 11w 43n 43n 43n 43n 43n 43n 43n 43n 10y 11s 43n 43n 43n 43n 43n 43n 43n 43n 116 43n 43n 43n 43n 114 11y 43n 43n
43o 118 120 43o 43o 43o 11a 122 43o 43o 43o 11c 124 43o 43o 43o 43o 43o 43o 43o 43o 118 120 43o 43o 43o 43o 43o 43o 43o 43o 11g 43o 43o 43o 43o 11e 126 43o 43o
43n 10y 4fv 43n 43n 43n 110 4g7 43n 43n 43n 112 4gj 43n 43n 43n 43n 43n 43n 43n 43n 10y 4fv 43n 43n 43n 43n 43n 43n 43n 43n 116 43n 43n 43n 43n 114 4fj 43n 43n
43o 118 4ft 43o 43o 43o 11a 4g5 43o 43o 43o 11c 4gh 43o 43o 43o 43o 43o 43o 43o 43o 118 4ft 43o 43o 43o 43o 43o 43o 43o 43o 11g 43o 43o 43o 43o 11e 4fh 43o 43o
0 12g 12i 43p 43p 0 12k 12m 43p 43p 0 12o 12q 43p 43p 43p 43p 43p 43p 43p 0 12g 12i 43p 43p 0 43p 43p 43p 43p 0 12w 43p 43p 43p 0 12s 12u 43p 43p
43p 12g 12i 43p 43p 43p 12k 12m 43p 43p 43p 12o 12q 43p 43p 43p 43p 43p 43p 43p 43p 12g 12i 43p 43p 43p 43p 43p 43p 43p 43p 12w 43p 43p 43p 43p 12s 12u 43p 43p
12y x 13b 43q 43q 130 y 13e 43q 43q 132 z 13h 43q 43q 43q 43q 43q 43q 43q 12y x 13b 43q 43q 138 43q 43q 43q 43q 136 11 43q 43q 43q 134 10 13k 43q 43q
13n 13n 13n 13n 13n 13p 13p 13p 13p 13p 13r 13r 13r 13r 13r 43r 43r 43r 43r 43r 13n 13n 13n 13n 13n 43r 43r 43r 43r 43r 13v 13v 13v 13v 13v 13t 13t 13t 13t 13t
43s 13x 43s 43s 43s 43s 13z 43s 43s 43s 43s 141 43s 43s 43s 43s 43s 43s 43s 43s 43s 13x 43s 43s 43s 43s 43s 43s 43s 43s 43s 145 43s 43s 43s 43s 143 43s 43s 43s
43t 147 149 43t 43t 43t 14b 14d 43t 43t 43t 14f 14h 43t 43t 43t 43t 43t 43t 43t 43t 147 149 43t 43t 43t 43t 43t 43t 43t 43t 14n 43t 43t 43t 43t 14j 14l 43t 43t
43s 13x 14p 43s 43s 43s 13z 14r 43s 43s 43s 141 14t 43s 43s 43s 43s 43s 43s 43s 43s 13x 14p 43s 43s 43s 43s 43s 43s 43s 43s 145 43s 43s 43s 43s 143 14v 43s 43s
43u 14x 15h 43u 43u 43u 14z 15j 43u 43u 43u 151 15l 43u 43u 43u 43u 43u 43u 43u 43u 14x 15h 43u 43u 43u 43u 43u 43u 43u 43u 155 43u 43u 43u 43u 153 15n 43u 43u
43v 157 15p 43v 43v 43v 159 15r 43v 43v 43v 15b 15t 43v 43v 43v 43v 43v 43v 43v 43v 157 15p 43v 43v 43v 43v 43v 43v 43v 43v 15f 43v 43v 43v 43v 15d 15v 43v 43v
43w 15x 15z 43w 43w 43w 161 163 43w 43w 43w 165 167 43w 43w 43w 169 16b 43w 43w 43w 15x 15z 43w 43w 43w 43w 43w 43w 43w 43w 16h 43w 43w 43w 43w 16d 16f 43w 43w
43x 16j 16l 43x 43x 43x 16n 16p 43x 43x 43x 16r 16t 43x 43x 43x 16v 16x 43x 43x 43x 16j 16l 43x 43x 43x 43x 43x 43x 43x 43x 173 43x 43x 43x 43x 16z 171 43x 43x
175 175 175 175 175 176 176 176 176 176 177 177 177 177 177 178 178 178 178 178 175 175 175 175 175 43y 43y 43y 43y 43y 43y 43y 43y 43y 43y 179 179 179 179 179
17a 17a 17a 17a 17a 17b 17b 17b 17b 17b 17c 17c 17c 17c 17c 17d 17d 17d 17d 17d 17a 17a 17a 17a 17a 43z 43z 43z 43z 43z 43z 43z 43z 43z 43z 17e 17e 17e 17e 17e
17f 17f 17f 17f 17f 17h 17h 17h 17h 17h 17j 17j 17j 17j 17j 17l 17l 17l 17l 17l 17f 17f 17f 17f 17f 17r 17r 17r 17r 17r 17p 17p 17p 17p 17p 17n 17n 17n 17n 17n
17t 17t 17t 17t 17t 17v 17v 17v 17v 17v 17x 17x 17x 17x 17x 17z 17z 17z 17z 17z 17t 17t 17t 17t 17t 185 185 185 185 185 183 183 183 183 183 181 181 181 181 181
446 187 446 446 446 446 189 446 446 446 446 18b 446 446 446 446 18d 446 446 446 446 187 446 446 446 446 446 446 446 446 446 18h 446 446 446 446 18f 446 446 446
14 12 1a 1c ? 16 14 12 1a ? 18 16 14 12 ? 12 18 16 14 ? 14 12 1a 1c ? 1c 41k ? ? ? 1a 1c 41k ? ? 12 1a 1c 41k ?
446 446 187 446 446 446 446 189 446 446 446 446 18b 446 446 446 446 18d 446 446 446 446 187 446 446 446 446 446 446 446 446 446 446 446 446 446 446 18f 446 446
16 14 12 1a ? 18 16 14 12 ? 12 18 16 14 ? 12 12 18 16 ? 16 14 12 1a ? 1a 41k 41k ? ? 12 1a 41k 41k ? 14 12 1a 41k ?
446 446 446 187 446 446 446 446 189 446 446 446 446 18b 446 446 446 446 18d 446 446 446 446 187 446 446 446 446 446 446 446 446 446 446 446 446 446 446 446 446
18 16 14 12 ? 12 18 16 14 ? 12 12 18 16 ? 12 12 12 18 ? 18 16 14 12 ? 12 41k 41k 41k ? 14 12 41k 41k ? 16 14 12 41k ?
187 446 446 446 446 189 446 446 446 446 18b 446 446 446 446 18d 446 446 446 446 187 446 446 446 446 18j 446 446 446 446 18h 446 446 446 446 18f 446 446 446 446
12 1a 1c 1e ? 14 12 1a 1c ? 16 14 12 1a ? 18 16 14 12 ? 12 1a 1c 1e ? 1e ? ? ? ? 1c 1e ? ? ? 1a 1c 1e ? ?
447 447 447 447 ? 447 447 447 447 ? 447 447 447 447 ? 447 447 447 447 ? 447 447 447 447 ? 447 ? ? ? ? 447 447 ? ? ? 447 447 447 ? ?
18s 18s 18s 18s ? 198 192 18u 18u ? 448 19a 194 18w ? 448 19g 196 448 ? 18s 18s 18s 18s ? 448 448 448 448 ? 448 19u 448 448 ? 448 19m 448 448 ?
19y 19y 19y 19y ? 449 1ag 1a8 1a0 ? 449 449 1ai 1aa ? 449 449 1aq 449 ? 19y 19y 19y 19y ? 449 449 449 449 ? 449 449 449 449 ? 449 449 1au 449 ?
1b0 1b0 1b0 1b0 ? 44a 44a 1bi 1ba ? 44a 44a 44a 1bk ? 44a 44a 44a 1bu ? 1b0 1b0 1b0 1b0 ? 44a 44a 44a 44a ? 44a 44a 44a 44a ? 44a 44a 44a 44a ?
1bw 1bw 1bw 1bw ? 1c4 1by 1by 1by ? 1ca 1c6 1c0 1c0 ? 1ce 1c8 1c2 1c2 ? 1bw 1bw 1bw 1bw ? 1d2 44b 44b 44b ? 1cu 44b 44b 44b ? 1cm 44b 44b 44b ?
1d4 1d4 1d4 1d4 ? 1di 1de 1d6 1d6 ? 44c 1dk 1dg 1d8 ? 44c 44c 44c 44c ? 1d4 1d4 1d4 1d4 ? 44c 44c 44c 44c ? 44c 1e0 44c 44c ? 44c 1ds 44c 44c ?
1do 1do 1do 1do ? 44d 1de 1d6 1dq ? 44d 44d 1dg 1d8 ? 44d 44d 44d 44d ? 1do 1do 1do 1do ? 44d 44d 44d 44d ? 44d 44d 44d 44d ? 44d 44d 1dy 44d ?
1dw 1dw 1dw 1dw 1dw 1dq 1dq 1dq 1dq 1dq 1d8 1d8 1d8 1d8 1d8 44e 44e 44e 44e 44e 1dw 1dw 1dw 1dw 1dw 1e2 1e2 1e2 1e2 1e2 1e0 1e0 1e0 1e0 1e0 1dy 1dy 1dy 1dy 1dy
1dc 1dc 1dc 1dc ? 1di 1de 1de 1de ? 1dm 1dk 1dg 1dg ? 44f 44f 44f 44f ? 1dc 1dc 1dc 1dc ? 1e2 44f 44f 44f ? 1du 44f 44f 44f ? 1da 44f 44f 44f ?
1e4 1e4 1e4 1e4 ? 1ee 1ec 1e6 1e6 ? 44g 44g 44g 44g ? 44g 44g 44g 44g ? 1e4 1e4 1e4 1e4 ? 44g 44g 44g 44g ? 44g 1es 44g 44g ? 44g 1ek 44g 44g ?
1eg 1eg 1eg 1eg ? 44h 1ec 1e6 1ei ? 44h 44h 44h 44h ? 44h 44h 44h 44h ? 1eg 1eg 1eg 1eg ? 44h 44h 44h 44h ? 44h 44h 44h 44h ? 44h 44h 1eq 44h ?
1eo 1eo 1eo 1eo 1eo 1ei 1ei 1ei 1ei 1ei 44i 44i 44i 44i 44i 44i 44i 44i 44i 44i 1eo 1eo 1eo 1eo 1eo 1eu 1eu 1eu 1eu 1eu 1es 1es 1es 1es 1es 1eq 1eq 1eq 1eq 1eq
1ea 1ea 1ea 1ea ? 1ee 1ec 1ec 1ec ? 44j 44j 44j 44j ? 44j 44j 44j 44j ? 1ea 1ea 1ea 1ea ? 1eu 44j 44j 44j ? 1em 44j 44j 44j ? 1e8 44j 44j 44j ?
1ew 1ew 1ew 1ew ? 1f6 1f4 1ey 1ey ? 44k 44k 44k 44k ? 44k 44k 44k 44k ? 1ew 1ew 1ew 1ew ? 44k 44k 44k 44k ? 44k 1fk 44k 44k ? 44k 1fc 44k 44k ?
1f8 1f8 1f8 1f8 ? 44l 1f4 1ey 1fa ? 44l 44l 44l 44l ? 44l 44l 44l 44l ? 1f8 1f8 1f8 1f8 ? 44l 44l 44l 44l ? 44l 44l 44l 44l ? 44l 44l 1fi 44l ?
1fg 1fg 1fg 1fg 1fg 1fa 1fa 1fa 1fa 1fa 44m 44m 44m 44m 44m 44m 44m 44m 44m 44m 1fg 1fg 1fg 1fg 1fg 1fm 1fm 1fm 1fm 1fm 1fk 1fk 1fk 1fk 1fk 1fi 1fi 1fi 1fi 1fi
1f2 1f2 1f2 1f2 ? 1f6 1f4 1f4 1f4 ? 44n 44n 44n 44n ? 44n 44n 44n 44n ? 1f2 1f2 1f2 1f2 ? 1fm 44n 44n 44n ? 1fe 44n 44n 44n ? 1f0 44n 44n 44n ?
1fo 1fo 1fo 1fo ? 44o 44o 44o 44o ? 44o 44o 44o 44o ? 44o 44o 44o 44o ? 1fo 1fo 1fo 1fo ? 44o 44o 44o 44o ? 44o 1g4 44o 44o ? 44o 1fw 44o 44o ?
1fu 1fu 1fu 1fu ? 44p 44p 44p 44p ? 44p 44p 44p 44p ? 44p 44p 44p 44p ? 1fu 1fu 1fu 1fu ? 44p 44p 44p 44p ? 44p 44p 44p 44p ? 44p 44p 1g2 44p ?
1g0 1g0 1g0 1g0 1g0 44q 44q 44q 44q 44q 44q 44q 44q 44q 44q 44q 44q 44q 44q 44q 1g0 1g0 1g0 1g0 1g0 1g6 1g6 1g6 1g6 1g6 1g4 1g4 1g4 1g4 1g4 1g2 1g2 1g2 1g2 1g2
1fs 1fs 1fs 1fs ? 44r 44r 44r 44r ? 44r 44r 44r 44r ? 44r 44r 44r 44r ? 1fs 1fs 1fs 1fs ? 1g6 44r 44r 44r ? 1fy 44r 44r 44r ? 1fq 44r 44r 44r ?
1g8 1g8 1g8 1g8 ? 44s 44s 44s 44s ? 44s 44s 44s 44s ? 44s 44s 44s 44s ? 1g8 1g8 1g8 1g8 ? 44s 44s 44s 44s ? 44s 1go 44s 44s ? 44s 1gg 44s 44s ?
1ge 1ge 1ge 1ge ? 44t 44t 44t 44t ? 44t 44t 44t 44t ? 44t 44t 44t 44t ? 1ge 1ge 1ge 1ge ? 44t 44t 44t 44t ? 44t 44t 44t 44t ? 44t 44t 1gm 44t ?
1gk 1gk 1gk 1gk 1gk 44u 44u 44u 44u 44u 44u 44u 44u 44u 44u 44u 44u 44u 44u 44u 1gk 1gk 1gk 1gk 1gk 1gq 1gq 1gq 1gq 1gq 1go 1go 1go 1go 1go 1gm 1gm 1gm 1gm 1gm
1gc 1gc 1gc 1gc ? 44v 44v 44v 44v ? 44v 44v 44v 44v ? 44v 44v 44v 44v ? 1gc 1gc 1gc 1gc ? 1gq 44v 44v 44v ? 1gi 44v 44v 44v ? 1ga 44v 44v 44v ?
1gs 1gs 1gs 1gs ? 44w 44w 44w 44w ? 44w 44w 44w 44w ? 44w 44w 44w 44w ? 1gs 1gs 1gs 1gs ? 44w 44w 44w 44w ? 44w 1h8 44w 44w ? 44w 1h0 44w 44w ?
1gy 1gy 1gy 1gy ? 44x 44x 44x 44x ? 44x 44x 44x 44x ? 44x 44x 44x 44x ? 1gy 1gy 1gy 1gy ? 44x 44x 44x 44x ? 44x 44x 44x 44x ? 44x 44x 1h6 44x ?
1h4 1h4 1h4 1h4 1h4 44y 44y 44y 44y 44y 44y 44y 44y 44y 44y 44y 44y 44y 44y 44y 1h4 1h4 1h4 1h4 1h4 1ha 1ha 1ha 1ha 1ha 1h8 1h8 1h8 1h8 1h8 1h6 1h6 1h6 1h6 1h6
1gw 1gw 1gw 1gw ? 44z 44z 44z 44z ? 44z 44z 44z 44z ? 44z 44z 44z 44z ? 1gw 1gw 1gw 1gw ? 1ha 44z 44z 44z ? 1h2 44z 44z 44z ? 1gu 44z 44z 44z ?
1hc 1hc 1hc 1hc ? 450 450 450 450 ? 450 450 450 450 ? 450 450 450 450 ? 1hc 1hc 1hc 1hc ? 450 450 450 450 ? 450 1hs 450 450 ? 450 1hk 450 450 ?
1hi 1hi 1hi 1hi ? 451 451 451 451 ? 451 451 451 451 ? 451 451 451 451 ? 1hi 1hi 1hi 1hi ? 451 451 451 451 ? 451 451 451 451 ? 451 451 1hq 451 ?
1ho 1ho 1ho 1ho 1ho 452 452 452 452 452 452 452 452 452 452 452 452 452 452 452 1ho 1ho 1ho 1ho 1ho 1hu 1hu 1hu 1hu 1hu 1hs 1hs 1hs 1hs 1hs 1hq 1hq 1hq 1hq 1hq
1hg 1hg 1hg 1hg ? 453 453 453 453 ? 453 453 453 453 ? 453 453 453 453 ? 1hg 1hg 1hg 1hg ? 1hu 453 453 453 ? 1hm 453 453 453 ? 1he 453 453 453 ?
1hy 1hw 1i4 1i6 ? 1i0 1hy 1hw 1i4 ? 1i2 1i0 1hy 1hw ? 1hw 1i2 1i0 1hy ? 1hy 1hw 1i4 1i6 ? 1i6 454 ? ? ? 1i4 1i6 454 ? ? 1hw 1i4 1i6 454 ?
1ic 1ia 1i8 1ig ? 1ie 1ic 1ia 1i8 ? 1i8 1ie 1ic 1ia ? 1i8 1i8 1ie 1ic ? 1ic 1ia 1i8 1ig ? 1ig 455 455 ? ? 1i8 1ig 455 455 ? 1ia 1i8 1ig 455 ?
1io 1im 1ik 1ii ? 1ii 1io 1im 1ik ? 1ii 1ii 1io 1im ? 1ii 1ii 1ii 1io ? 1io 1im 1ik 1ii ? 1ii 456 456 456 ? 1ik 1ii 456 456 ? 1im 1ik 1ii 456 ?
1iq 1iy 1j0 1j2 ? 1is 1iq 1iy 1j0 ? 1iu 1is 1iq 1iy ? 1iw 1iu 1is 1iq ? 1iq 1iy 1j0 1j2 ? 1j2 ? ? ? ? 1j0 1j2 ? ? ? 1iy 1j0 1j2 ? ?
458 1j4 458 458 458 458 1j6 458 458 458 458 1j8 458 458 458 458 458 458 458 458 458 1j4 458 458 458 458 458 458 458 458 458 1jc 458 458 458 458 1ja 458 458 458
459 1je 459 459 459 459 1jg 459 459 459 459 1ji 459 459 459 459 459 459 459 459 459 1je 459 459 459 459 459 459 459 459 459 1jm 459 459 459 459 1jk 459 459 459
45a 45a 1jo 45a 45a 45a 45a 1jq 45a 45a 45a 45a 1js 45a 45a 45a 45a 45a 45a 45a 45a 45a 1jo 45a 45a 45a 45a 45a 45a 45a 45a 45a 45a 45a 45a 45a 45a 1ju 45a 45a
45b 45b 1jw 45b 45b 45b 45b 1jy 45b 45b 45b 45b 1k0 45b 45b 45b 45b 45b 45b 45b 45b 45b 1jw 45b 45b 45b 45b 45b 45b 45b 45b 45b 45b 45b 45b 45b 45b 1k2 45b 45b
45c 45c 45c 1k4 45c 45c 45c 45c 1k6 45c 45c 45c 45c 1k8 45c 45c 45c 45c 45c 45c 45c 45c 45c 1k4 45c 45c 45c 45c 45c 45c 45c 45c 45c 45c 45c 45c 45c 45c 45c 45c
45d 45d 45d 1ka 45d 45d 45d 45d 1kc 45d 45d 45d 45d 1ke 45d 45d 45d 45d 45d 45d 45d 45d 45d 1ka 45d 45d 45d 45d 45d 45d 45d 45d 45d 45d 45d 45d 45d 45d 45d 45d
1kg 45e 45e 45e 45e 1ki 45e 45e 45e 45e 1kk 45e 45e 45e 45e 45e 45e 45e 45e 45e 1kg 45e 45e 45e 45e 1kq 45e 45e 45e 45e 1ko 45e 45e 45e 45e 1km 45e 45e 45e 45e
1ks 45f 45f 45f 45f 1ku 45f 45f 45f 45f 1kw 45f 45f 45f 45f 45f 45f 45f 45f 45f 1ks 45f 45f 45f 45f 1l2 45f 45f 45f 45f 1l0 45f 45f 45f 45f 1ky 45f 45f 45f 45f
45g 1l4 45g 45g 45g 45g 1l6 45g 45g 45g 45g 45g 45g 45g 45g 45g 45g 45g 45g 45g 45g 1l4 45g 45g 45g 45g 45g 45g 45g 45g 45g 1la 45g 45g 45g 45g 1l8 45g 45g 45g
45h 1lc 45h 45h 45h 45h 1le 45h 45h 45h 45h 45h 45h 45h 45h 45h 45h 45h 45h 45h 45h 1lc 45h 45h 45h 45h 45h 45h 45h 45h 45h 1li 45h 45h 45h 45h 1lg 45h 45h 45h
45i 45i 1lk 45i 45i 45i 45i 1lm 45i 45i 45i 45i 45i 45i 45i 45i 45i 45i 45i 45i 45i 45i 1lk 45i 45i 45i 45i 45i 45i 45i 45i 45i 45i 45i 45i 45i 45i 1lo 45i 45i
45j 45j 1lq 45j 45j 45j 45j 1ls 45j 45j 45j 45j 45j 45j 45j 45j 45j 45j 45j 45j 45j 45j 1lq 45j 45j 45j 45j 45j 45j 45j 45j 45j 45j 45j 45j 45j 45j 1lu 45j 45j
45k 45k 45k 1lw 45k 45k 45k 45k 1ly 45k 45k 45k 45k 45k 45k 45k 45k 45k 45k 45k 45k 45k 45k 1lw 45k 45k 45k 45k 45k 45k 45k 45k 45k 45k 45k 45k 45k 45k 45k 45k
45l 45l 45l 1m0 45l 45l 45l 45l 1m2 45l 45l 45l 45l 45l 45l 45l 45l 45l 45l 45l 45l 45l 45l 1m0 45l 45l 45l 45l 45l 45l 45l 45l 45l 45l 45l 45l 45l 45l 45l 45l
1m4 45m 45m 45m 45m 1m6 45m 45m 45m 45m 45m 45m 45m 45m 45m 45m 45m 45m 45m 45m 1m4 45m 45m 45m 45m 1mc 45m 45m 45m 45m 1ma 45m 45m 45m 45m 1m8 45m 45m 45m 45m
1me 45n 45n 45n 45n 1mg 45n 45n 45n 45n 45n 45n 45n 45n 45n 45n 45n 45n 45n 45n 1me 45n 45n 45n 45n 1mm 45n 45n 45n 45n 1mk 45n 45n 45n 45n 1mi 45n 45n 45n 45n
45o 1mo 45o 45o 45o 45o 1mq 45o 45o 45o 45o 45o 45o 45o 45o 45o 45o 45o 45o 45o 45o 1mo 45o 45o 45o 45o 45o 45o 45o 45o 45o 1mu 45o 45o 45o 45o 1ms 45o 45o 45o
45p 1mw 45p 45p 45p 45p 1my 45p 45p 45p 45p 45p 45p 45p 45p 45p 45p 45p 45p 45p 45p 1mw 45p 45p 45p 45p 45p 45p 45p 45p 45p 1n2 45p 45p 45p 45p 1n0 45p 45p 45p
45q 45q 1n4 45q 45q 45q 45q 1n6 45q 45q 45q 45q 45q 45q 45q 45q 45q 45q 45q 45q 45q 45q 1n4 45q 45q 45q 45q 45q 45q 45q 45q 45q 45q 45q 45q 45q 45q 1n8 45q 45q
45r 45r 1na 45r 45r 45r 45r 1nc 45r 45r 45r 45r 45r 45r 45r 45r 45r 45r 45r 45r 45r 45r 1na 45r 45r 45r 45r 45r 45r 45r 45r 45r 45r 45r 45r 45r 45r 1ne 45r 45r
45s 45s 45s 1ng 45s 45s 45s 45s 1ni 45s 45s 45s 45s 45s 45s 45s 45s 45s 45s 45s 45s 45s 45s 1ng 45s 45s 45s 45s 45s 45s 45s 45s 45s 45s 45s 45s 45s 45s 45s 45s
45t 45t 45t 1nk 45t 45t 45t 45t 1nm 45t 45t 45t 45t 45t 45t 45t 45t 45t 45t 45t 45t 45t 45t 1nk 45t 45t 45t 45t 45t 45t 45t 45t 45t 45t 45t 45t 45t 45t 45t 45t
1no 45u 45u 45u 45u 1nq 45u 45u 45u 45u 45u 45u 45u 45u 45u 45u 45u 45u 45u 45u 1no 45u 45u 45u 45u 1nw 45u 45u 45u 45u 1nu 45u 45u 45u 45u 1ns 45u 45u 45u 45u
1ny 45v 45v 45v 45v 1o0 45v 45v 45v 45v 45v 45v 45v 45v 45v 45v 45v 45v 45v 45v 1ny 45v 45v 45v 45v 1o6 45v 45v 45v 45v 1o4 45v 45v 45v 45v 1o2 45v 45v 45v 45v
45w 1o8 45w 45w 45w 45w 45w 45w 45w 45w 45w 45w 45w 45w 45w 45w 45w 45w 45w 45w 45w 1o8 45w 45w 45w 45w 45w 45w 45w 45w 45w 1oc 45w 45w 45w 45w 1oa 45w 45w 45w
45x 1oe 45x 45x 45x 45x 45x 45x 45x 45x 45x 45x 45x 45x 45x 45x 45x 45x 45x 45x 45x 1oe 45x 45x 45x 45x 45x 45x 45x 45x 45x 1oi 45x 45x 45x 45x 1og 45x 45x 45x
45y 45y 1ok 45y 45y 45y 45y 45y 45y 45y 45y 45y 45y 45y 45y 45y 45y 45y 45y 45y 45y 45y 1ok 45y 45y 45y 45y 45y 45y 45y 45y 45y 45y 45y 45y 45y 45y 1om 45y 45y
45z 45z 1oo 45z 45z 45z 45z 45z 45z 45z 45z 45z 45z 45z 45z 45z 45z 45z 45z 45z 45z 45z 1oo 45z 45z 45z 45z 45z 45z 45z 45z 45z 45z 45z 45z 45z 45z 1oq 45z 45z
460 460 460 1os 460 460 460 460 460 460 460 460 460 460 460 460 460 460 460 460 460 460 460 1os 460 460 460 460 460 460 460 460 460 460 460 460 460 460 460 460
461 461 461 1ou 461 461 461 461 461 461 461 461 461 461 461 461 461 461 461 461 461 461 461 1ou 461 461 461 461 461 461 461 461 461 461 461 461 461 461 461 461
1ow 462 462 462 462 462 462 462 462 462 462 462 462 462 462 462 462 462 462 462 1ow 462 462 462 462 1p2 462 462 462 462 1p0 462 462 462 462 1oy 462 462 462 462
1p4 463 463 463 463 463 463 463 463 463 463 463 463 463 463 463 463 463 463 463 1p4 463 463 463 463 1pa 463 463 463 463 1p8 463 463 463 463 1p6 463 463 463 463
464 1pc 464 464 464 464 464 464 464 464 464 464 464 464 464 464 464 464 464 464 464 1pc 464 464 464 464 464 464 464 464 464 1pg 464 464 464 464 1pe 464 464 464
465 1pi 465 465 465 465 465 465 465 465 465 465 465 465 465 465 465 465 465 465 465 1pi 465 465 465 465 465 465 465 465 465 1pm 465 465 465 465 1pk 465 465 465
466 466 1po 466 466 466 466 466 466 466 466 466 466 466 466 466 466 466 466 466 466 466 1po 466 466 466 466 466 466 466 466 466 466 466 466 466 466 1pq 466 466
467 467 1ps 467 467 467 467 467 467 467 467 467 467 467 467 467 467 467 467 467 467 467 1ps 467 467 467 467 467 467 467 467 467 467 467 467 467 467 1pu 467 467
468 468 468 1pw 468 468 468 468 468 468 468 468 468 468 468 468 468 468 468 468 468 468 468 1pw 468 468 468 468 468 468 468 468 468 468 468 468 468 468 468 468
469 469 469 1py 469 469 469 469 469 469 469 469 469 469 469 469 469 469 469 469 469 469 469 1py 469 469 469 469 469 469 469 469 469 469 469 469 469 469 469 469
1q0 46a 46a 46a 46a 46a 46a 46a 46a 46a 46a 46a 46a 46a 46a 46a 46a 46a 46a 46a 1q0 46a 46a 46a 46a 1q6 46a 46a 46a 46a 1q4 46a 46a 46a 46a 1q2 46a 46a 46a 46a
1q8 46b 46b 46b 46b 46b 46b 46b 46b 46b 46b 46b 46b 46b 46b 46b 46b 46b 46b 46b 1q8 46b 46b 46b 46b 1qe 46b 46b 46b 46b 1qc 46b 46b 46b 46b 1qa 46b 46b 46b 46b
46c 1qg 46c 46c 46c 46c 46c 46c 46c 46c 46c 46c 46c 46c 46c 46c 46c 46c 46c 46c 46c 1qg 46c 46c 46c 46c 46c 46c 46c 46c 46c 1qk 46c 46c 46c 46c 1qi 46c 46c 46c
46d 1qm 46d 46d 46d 46d 46d 46d 46d 46d 46d 46d 46d 46d 46d 46d 46d 46d 46d 46d 46d 1qm 46d 46d 46d 46d 46d 46d 46d 46d 46d 1qq 46d 46d 46d 46d 1qo 46d 46d 46d
46e 46e 1qs 46e 46e 46e 46e 46e 46e 46e 46e 46e 46e 46e 46e 46e 46e 46e 46e 46e 46e 46e 1qs 46e 46e 46e 46e 46e 46e 46e 46e 46e 46e 46e 46e 46e 46e 1qu 46e 46e
46f 46f 1qw 46f 46f 46f 46f 46f 46f 46f 46f 46f 46f 46f 46f 46f 46f 46f 46f 46f 46f 46f 1qw 46f 46f 46f 46f 46f 46f 46f 46f 46f 46f 46f 46f 46f 46f 1qy 46f 46f
46g 46g 46g 1r0 46g 46g 46g 46g 46g 46g 46g 46g 46g 46g 46g 46g 46g 46g 46g 46g 46g 46g 46g 1r0 46g 46g 46g 46g 46g 46g 46g 46g 46g 46g 46g 46g 46g 46g 46g 46g
46h 46h 46h 1r2 46h 46h 46h 46h 46h 46h 46h 46h 46h 46h 46h 46h 46h 46h 46h 46h 46h 46h 46h 1r2 46h 46h 46h 46h 46h 46h 46h 46h 46h 46h 46h 46h 46h 46h 46h 46h
1r4 46i 46i 46i 46i 46i 46i 46i 46i 46i 46i 46i 46i 46i 46i 46i 46i 46i 46i 46i 1r4 46i 46i 46i 46i 1ra 46i 46i 46i 46i 1r8 46i 46i 46i 46i 1r6 46i 46i 46i 46i
1rc 46j 46j 46j 46j 46j 46j 46j 46j 46j 46j 46j 46j 46j 46j 46j 46j 46j 46j 46j 1rc 46j 46j 46j 46j 1ri 46j 46j 46j 46j 1rg 46j 46j 46j 46j 1re 46j 46j 46j 46j
46k 1rk 46k 46k 46k 46k 46k 46k 46k 46k 46k 46k 46k 46k 46k 46k 46k 46k 46k 46k 46k 1rk 46k 46k 46k 46k 46k 46k 46k 46k 46k 1ro 46k 46k 46k 46k 1rm 46k 46k 46k
46l 1rq 46l 46l 46l 46l 46l 46l 46l 46l 46l 46l 46l 46l 46l 46l 46l 46l 46l 46l 46l 1rq 46l 46l 46l 46l 46l 46l 46l 46l 46l 1ru 46l 46l 46l 46l 1rs 46l 46l 46l
46m 46m 1rw 46m 46m 46m 46m 46m 46m 46m 46m 46m 46m 46m 46m 46m 46m 46m 46m 46m 46m 46m 1rw 46m 46m 46m 46m 46m 46m 46m 46m 46m 46m 46m 46m 46m 46m 1ry 46m 46m
46n 46n 1s0 46n 46n 46n 46n 46n 46n 46n 46n 46n 46n 46n 46n 46n 46n 46n 46n 46n 46n 46n 1s0 46n 46n 46n 46n 46n 46n 46n 46n 46n 46n 46n 46n 46n 46n 1s2 46n 46n
46o 46o 46o 1s4 46o 46o 46o 46o 46o 46o 46o 46o 46o 46o 46o 46o 46o 46o 46o 46o 46o 46o 46o 1s4 46o 46o 46o 46o 46o 46o 46o 46o 46o 46o 46o 46o 46o 46o 46o 46o
46p 46p 46p 1s6 46p 46p 46p 46p 46p 46p 46p 46p 46p 46p 46p 46p 46p 46p 46p 46p 46p 46p 46p 1s6 46p 46p 46p 46p 46p 46p 46p 46p 46p 46p 46p 46p 46p 46p 46p 46p
1s8 46q 46q 46q 46q 46q 46q 46q 46q 46q 46q 46q 46q 46q 46q 46q 46q 46q 46q 46q 1s8 46q 46q 46q 46q 1se 46q 46q 46q 46q 1sc 46q 46q 46q 46q 1sa 46q 46q 46q 46q
1sg 46r 46r 46r 46r 46r 46r 46r 46r 46r 46r 46r 46r 46r 46r 46r 46r 46r 46r 46r 1sg 46r 46r 46r 46r 1sm 46r 46r 46r 46r 1sk 46r 46r 46r 46r 1si 46r 46r 46r 46r
46s 1so 46s 46s 46s 46s 1sq 46s 46s 46s 46s 1ss 46s 46s 46s 46s 46s 46s 46s 46s 46s 1so 46s 46s 46s 46s 46s 46s 46s 46s 46s 1sw 46s 46s 46s 46s 1su 46s 46s 46s
46t 46t 1sy 46t 46t 46t 46t 1t0 46t 46t 46t 46t 1t2 46t 46t 46t 46t 46t 46t 46t 46t 46t 1sy 46t 46t 46t 46t 46t 46t 46t 46t 46t 46t 46t 46t 46t 46t 1t4 46t 46t
46u 46u 46u 1t6 46u 46u 46u 46u 1t8 46u 46u 46u 46u 1ta 46u 46u 46u 46u 46u 46u 46u 46u 46u 1t6 46u 46u 46u 46u 46u 46u 46u 46u 46u 46u 46u 46u 46u 46u 46u 46u
1tc 46v 46v 46v 46v 1te 46v 46v 46v 46v 1tg 46v 46v 46v 46v 46v 46v 46v 46v 46v 1tc 46v 46v 46v 46v 1tm 46v 46v 46v 46v 1tk 46v 46v 46v 46v 1ti 46v 46v 46v 46v
46w 1to 46w 46w 46w 46w 1tq 46w 46w 46w 46w 46w 46w 46w 46w 46w 46w 46w 46w 46w 46w 1to 46w 46w 46w 46w 46w 46w 46w 46w 46w 1tu 46w 46w 46w 46w 1ts 46w 46w 46w
46x 46x 1tw 46x 46x 46x 46x 1ty 46x 46x 46x 46x 46x 46x 46x 46x 46x 46x 46x 46x 46x 46x 1tw 46x 46x 46x 46x 46x 46x 46x 46x 46x 46x 46x 46x 46x 46x 1u0 46x 46x
46y 46y 46y 1u2 46y 46y 46y 46y 1u4 46y 46y 46y 46y 46y 46y 46y 46y 46y 46y 46y 46y 46y 46y 1u2 46y 46y 46y 46y 46y 46y 46y 46y 46y 46y 46y 46y 46y 46y 46y 46y
1u6 46z 46z 46z 46z 1u8 46z 46z 46z 46z 46z 46z 46z 46z 46z 46z 46z 46z 46z 46z 1u6 46z 46z 46z 46z 1ue 46z 46z 46z 46z 1uc 46z 46z 46z 46z 1ua 46z 46z 46z 46z
470 1ug 470 470 470 470 1ui 470 470 470 470 470 470 470 470 470 470 470 470 470 470 1ug 470 470 470 470 470 470 470 470 470 1um 470 470 470 470 1uk 470 470 470
471 471 1uo 471 471 471 471 1uq 471 471 471 471 471 471 471 471 471 471 471 471 471 471 1uo 471 471 471 471 471 471 471 471 471 471 471 471 471 471 1us 471 471
472 472 472 1uu 472 472 472 472 1uw 472 472 472 472 472 472 472 472 472 472 472 472 472 472 1uu 472 472 472 472 472 472 472 472 472 472 472 472 472 472 472 472
1uy 473 473 473 473 1v0 473 473 473 473 473 473 473 473 473 473 473 473 473 473 1uy 473 473 473 473 1v6 473 473 473 473 1v4 473 473 473 473 1v2 473 473 473 473
474 1v8 474 474 474 474 474 474 474 474 474 474 474 474 474 474 474 474 474 474 474 1v8 474 474 474 474 474 474 474 474 474 1vc 474 474 474 474 1va 474 474 474
475 475 1ve 475 475 475 475 475 475 475 475 475 475 475 475 475 475 475 475 475 475 475 1ve 475 475 475 475 475 475 475 475 475 475 475 475 475 475 1vg 475 475
476 476 476 1vi 476 476 476 476 476 476 476 476 476 476 476 476 476 476 476 476 476 476 476 1vi 476 476 476 476 476 476 476 476 476 476 476 476 476 476 476 476
1vk 477 477 477 477 477 477 477 477 477 477 477 477 477 477 477 477 477 477 477 1vk 477 477 477 477 1vq 477 477 477 477 1vo 477 477 477 477 1vm 477 477 477 477
478 1vs 478 478 478 478 478 478 478 478 478 478 478 478 478 478 478 478 478 478 478 1vs 478 478 478 478 478 478 478 478 478 1vw 478 478 478 478 1vu 478 478 478
479 479 1vy 479 479 479 479 479 479 479 479 479 479 479 479 479 479 479 479 479 479 479 1vy 479 479 479 479 479 479 479 479 479 479 479 479 479 479 1w0 479 479
47a 47a 47a 1w2 47a 47a 47a 47a 47a 47a 47a 47a 47a 47a 47a 47a 47a 47a 47a 47a 47a 47a 47a 1w2 47a 47a 47a 47a 47a 47a 47a 47a 47a 47a 47a 47a 47a 47a 47a 47a
1w4 47b 47b 47b 47b 47b 47b 47b 47b 47b 47b 47b 47b 47b 47b 47b 47b 47b 47b 47b 1w4 47b 47b 47b 47b 1wa 47b 47b 47b 47b 1w8 47b 47b 47b 47b 1w6 47b 47b 47b 47b
47c 1wc 47c 47c 47c 47c 47c 47c 47c 47c 47c 47c 47c 47c 47c 47c 47c 47c 47c 47c 47c 1wc 47c 47c 47c 47c 47c 47c 47c 47c 47c 1wg 47c 47c 47c 47c 1we 47c 47c 47c
47d 47d 1wi 47d 47d 47d 47d 47d 47d 47d 47d 47d 47d 47d 47d 47d 47d 47d 47d 47d 47d 47d 1wi 47d 47d 47d 47d 47d 47d 47d 47d 47d 47d 47d 47d 47d 47d 1wk 47d 47d
47e 47e 47e 1wm 47e 47e 47e 47e 47e 47e 47e 47e 47e 47e 47e 47e 47e 47e 47e 47e 47e 47e 47e 1wm 47e 47e 47e 47e 47e 47e 47e 47e 47e 47e 47e 47e 47e 47e 47e 47e
1wo 47f 47f 47f 47f 47f 47f 47f 47f 47f 47f 47f 47f 47f 47f 47f 47f 47f 47f 47f 1wo 47f 47f 47f 47f 1wu 47f 47f 47f 47f 1ws 47f 47f 47f 47f 1wq 47f 47f 47f 47f
47g 1ww 47g 47g 47g 47g 47g 47g 47g 47g 47g 47g 47g 47g 47g 47g 47g 47g 47g 47g 47g 1ww 47g 47g 47g 47g 47g 47g 47g 47g 47g 1x0 47g 47g 47g 47g 1wy 47g 47g 47g
47h 47h 1x2 47h 47h 47h 47h 47h 47h 47h 47h 47h 47h 47h 47h 47h 47h 47h 47h 47h 47h 47h 1x2 47h 47h 47h 47h 47h 47h 47h 47h 47h 47h 47h 47h 47h 47h 1x4 47h 47h
47i 47i 47i 1x6 47i 47i 47i 47i 47i 47i 47i 47i 47i 47i 47i 47i 47i 47i 47i 47i 47i 47i 47i 1x6 47i 47i 47i 47i 47i 47i 47i 47i 47i 47i 47i 47i 47i 47i 47i 47i
1x8 47j 47j 47j 47j 47j 47j 47j 47j 47j 47j 47j 47j 47j 47j 47j 47j 47j 47j 47j 1x8 47j 47j 47j 47j 1xe 47j 47j 47j 47j 1xc 47j 47j 47j 47j 1xa 47j 47j 47j 47j
1xg 1xg 1xg 1xg ? 1xw 1xq 1xi 1xi ? 47k 1xy 1xs 1xk ? 47k 1y4 1xu 47k ? 1xg 1xg 1xg 1xg ? 47k 47k 47k 47k ? 47k 1yi 47k 47k ? 47k 1ya 47k 47k ?
1ym 1ym 1ym 1ym ? 47l 1z4 1yw 1yo ? 47l 47l 1z6 1yy ? 47l 47l 1ze 47l ? 1ym 1ym 1ym 1ym ? 47l 47l 47l 47l ? 47l 47l 47l 47l ? 47l 47l 1zi 47l ?
1zo 1zo 1zo 1zo ? 47m 47m 206 1zy ? 47m 47m 47m 208 ? 47m 47m 47m 20i ? 1zo 1zo 1zo 1zo ? 47m 47m 47m 47m ? 47m 47m 47m 47m ? 47m 47m 47m 47m ?
20k 20k 20k 20k ? 20s 20m 20m 20m ? 20y 20u 20o 20o ? 212 20w 20q 20q ? 20k 20k 20k 20k ? 21q 47n 47n 47n ? 21i 47n 47n 47n ? 21a 47n 47n 47n ?
21s 21s 21s 21s ? 226 222 21u 21u ? 47o 228 224 21w ? 47o 47o 47o 47o ? 21s 21s 21s 21s ? 47o 47o 47o 47o ? 47o 22o 47o 47o ? 47o 22g 47o 47o ?
22c 22c 22c 22c ? 47p 222 21u 22e ? 47p 47p 224 21w ? 47p 47p 47p 47p ? 22c 22c 22c 22c ? 47p 47p 47p 47p ? 47p 47p 47p 47p ? 47p 47p 22m 47p ?
22k 22k 22k 22k 22k 22e 22e 22e 22e 22e 21w 21w 21w 21w 21w 47q 47q 47q 47q 47q 22k 22k 22k 22k 22k 22q 22q 22q 22q 22q 22o 22o 22o 22o 22o 22m 22m 22m 22m 22m
220 220 220 220 ? 226 222 222 222 ? 22a 228 224 224 ? 47r 47r 47r 47r ? 220 220 220 220 ? 22q 47r 47r 47r ? 22i 47r 47r 47r ? 21y 47r 47r 47r ?
22s 22s 22s 22s ? 232 230 22u 22u ? 47s 47s 47s 47s ? 47s 47s 47s 47s ? 22s 22s 22s 22s ? 47s 47s 47s 47s ? 47s 23g 47s 47s ? 47s 238 47s 47s ?
234 234 234 234 ? 47t 230 22u 236 ? 47t 47t 47t 47t ? 47t 47t 47t 47t ? 234 234 234 234 ? 47t 47t 47t 47t ? 47t 47t 47t 47t ? 47t 47t 23e 47t ?
23c 23c 23c 23c 23c 236 236 236 236 236 47u 47u 47u 47u 47u 47u 47u 47u 47u 47u 23c 23c 23c 23c 23c 23i 23i 23i 23i 23i 23g 23g 23g 23g 23g 23e 23e 23e 23e 23e
22y 22y 22y 22y ? 232 230 230 230 ? 47v 47v 47v 47v ? 47v 47v 47v 47v ? 22y 22y 22y 22y ? 23i 47v 47v 47v ? 23a 47v 47v 47v ? 22w 47v 47v 47v ?
23k 23k 23k 23k ? 23u 23s 23m 23m ? 47w 47w 47w 47w ? 47w 47w 47w 47w ? 23k 23k 23k 23k ? 47w 47w 47w 47w ? 47w 248 47w 47w ? 47w 240 47w 47w ?
23w 23w 23w 23w ? 47x 23s 23m 23y ? 47x 47x 47x 47x ? 47x 47x 47x 47x ? 23w 23w 23w 23w ? 47x 47x 47x 47x ? 47x 47x 47x 47x ? 47x 47x 246 47x ?
244 244 244 244 244 23y 23y 23y 23y 23y 47y 47y 47y 47y 47y 47y 47y 47y 47y 47y 244 244 244 244 244 24a 24a 24a 24a 24a 248 248 248 248 248 246 246 246 246 246
23q 23q 23q 23q ? 23u 23s 23s 23s ? 47z 47z 47z 47z ? 47z 47z 47z 47z ? 23q 23q 23q 23q ? 24a 47z 47z 47z ? 242 47z 47z 47z ? 23o 47z 47z 47z ?
24c 24c 24c 24c ? 480 480 480 480 ? 480 480 480 480 ? 480 480 480 480 ? 24c 24c 24c 24c ? 480 480 480 480 ? 480 24s 480 480 ? 480 24k 480 480 ?
24i 24i 24i 24i ? 481 481 481 481 ? 481 481 481 481 ? 481 481 481 481 ? 24i 24i 24i 24i ? 481 481 481 481 ? 481 481 481 481 ? 481 481 24q 481 ?
24o 24o 24o 24o 24o 482 482 482 482 482 482 482 482 482 482 482 482 482 482 482 24o 24o 24o 24o 24o 24u 24u 24u 24u 24u 24s 24s 24s 24s 24s 24q 24q 24q 24q 24q
24g 24g 24g 24g ? 483 483 483 483 ? 483 483 483 483 ? 483 483 483 483 ? 24g 24g 24g 24g ? 24u 483 483 483 ? 24m 483 483 483 ? 24e 483 483 483 ?
24w 24w 24w 24w ? 484 484 484 484 ? 484 484 484 484 ? 484 484 484 484 ? 24w 24w 24w 24w ? 484 484 484 484 ? 484 25c 484 484 ? 484 254 484 484 ?
252 252 252 252 ? 485 485 485 485 ? 485 485 485 485 ? 485 485 485 485 ? 252 252 252 252 ? 485 485 485 485 ? 485 485 485 485 ? 485 485 25a 485 ?
258 258 258 258 258 486 486 486 486 486 486 486 486 486 486 486 486 486 486 486 258 258 258 258 258 25e 25e 25e 25e 25e 25c 25c 25c 25c 25c 25a 25a 25a 25a 25a
250 250 250 250 ? 487 487 487 487 ? 487 487 487 487 ? 487 487 487 487 ? 250 250 250 250 ? 25e 487 487 487 ? 256 487 487 487 ? 24y 487 487 487 ?
25g 25g 25g 25g ? 488 488 488 488 ? 488 488 488 488 ? 488 488 488 488 ? 25g 25g 25g 25g ? 488 488 488 488 ? 488 25w 488 488 ? 488 25o 488 488 ?
25m 25m 25m 25m ? 489 489 489 489 ? 489 489 489 489 ? 489 489 489 489 ? 25m 25m 25m 25m ? 489 489 489 489 ? 489 489 489 489 ? 489 489 25u 489 ?
25s 25s 25s 25s 25s 48a 48a 48a 48a 48a 48a 48a 48a 48a 48a 48a 48a 48a 48a 48a 25s 25s 25s 25s 25s 25y 25y 25y 25y 25y 25w 25w 25w 25w 25w 25u 25u 25u 25u 25u
25k 25k 25k 25k ? 48b 48b 48b 48b ? 48b 48b 48b 48b ? 48b 48b 48b 48b ? 25k 25k 25k 25k ? 25y 48b 48b 48b ? 25q 48b 48b 48b ? 25i 48b 48b 48b ?
260 260 260 260 ? 48c 48c 48c 48c ? 48c 48c 48c 48c ? 48c 48c 48c 48c ? 260 260 260 260 ? 48c 48c 48c 48c ? 48c 26g 48c 48c ? 48c 268 48c 48c ?
266 266 266 266 ? 48d 48d 48d 48d ? 48d 48d 48d 48d ? 48d 48d 48d 48d ? 266 266 266 266 ? 48d 48d 48d 48d ? 48d 48d 48d 48d ? 48d 48d 26e 48d ?
26c 26c 26c 26c 26c 48e 48e 48e 48e 48e 48e 48e 48e 48e 48e 48e 48e 48e 48e 48e 26c 26c 26c 26c 26c 26i 26i 26i 26i 26i 26g 26g 26g 26g 26g 26e 26e 26e 26e 26e
264 264 264 264 ? 48f 48f 48f 48f ? 48f 48f 48f 48f ? 48f 48f 48f 48f ? 264 264 264 264 ? 26i 48f 48f 48f ? 26a 48f 48f 48f ? 262 48f 48f 48f ?
26k 26k 26k 26k 26k 26m 26m 26m 26m 26m 26o 26o 26o 26o 26o 26q 26q 26q 26q 26q 26k 26k 26k 26k 26k 26w 26w 26w 26w 26w 26u 26u 26u 26u 26u 26s 26s 26s 26s 26s
26y 26y 26y 26y 26y 270 270 270 270 270 272 272 272 272 272 274 274 274 274 274 26y 26y 26y 26y 26y 27a 27a 27a 27a 27a 278 278 278 278 278 276 276 276 276 276
27j 27j 27j 27j 27j 27k 27k 27k 27k 27k 27l 27l 27l 27l 27l 27m 27m 27m 27m 27m 27j 27j 27j 27j 27j 27p 27p 27p 27p 27p 27o 27o 27o 27o 27o 27n 27n 27n 27n 27n
27c 27c 27c 27c 27c 27d 27d 27d 27d 27d 27e 27e 27e 27e 27e 27f 27f 27f 27f 27f 27c 27c 27c 27c 27c 27i 27i 27i 27i 27i 27h 27h 27h 27h 27h 27g 27g 27g 27g 27g
27x 27x 27x 27x 27x 27y 27y 27y 27y 27y 27z 27z 27z 27z 27z 280 280 280 280 280 27x 27x 27x 27x 27x 283 283 283 283 283 282 282 282 282 282 281 281 281 281 281
27q 27q 27q 27q 27q 27r 27r 27r 27r 27r 27s 27s 27s 27s 27s 27t 27t 27t 27t 27t 27q 27q 27q 27q 27q 27w 27w 27w 27w 27w 27v 27v 27v 27v 27v 27u 27u 27u 27u 27u
28b 28b 28b 28b 28b 28c 28c 28c 28c 28c 28d 28d 28d 28d 28d 28e 28e 28e 28e 28e 28b 28b 28b 28b 28b 28h 28h 28h 28h 28h 28g 28g 28g 28g 28g 28f 28f 28f 28f 28f
284 284 284 284 284 285 285 285 285 285 286 286 286 286 286 287 287 287 287 287 284 284 284 284 284 28a 28a 28a 28a 28a 289 289 289 289 289 288 288 288 288 288
28o 28o 28o 28o 28o 28m 28m 28m 28m 28m 28k 28k 28k 28k 28k 28i 28i 28i 28i 28i 28o 28o 28o 28o 28o 28n 28n 28n 28n 28n 28l 28l 28l 28l 28l 28j 28j 28j 28j 28j
28p 28p 28p 28p 28p 28r 28r 28r 28r 28r 28t 28t 28t 28t 28t 28v 28v 28v 28v 28v 28p 28p 28p 28p 28p 291 291 291 291 291 28z 28z 28z 28z 28z 28x 28x 28x 28x 28x
293 293 293 293 293 295 295 295 295 295 297 297 297 297 297 299 299 299 299 299 293 293 293 293 293 29f 29f 29f 29f 29f 29d 29d 29d 29d 29d 29b 29b 29b 29b 29b
29h 29h 29h 29h 29h 29i 29i 29i 29i 29i 29j 29j 29j 29j 29j 29k 29k 29k 29k 29k 29h 29h 29h 29h 29h 29n 29n 29n 29n 29n 29m 29m 29m 29m 29m 29l 29l 29l 29l 29l
29o 29o 29o 29o 29o 29p 29p 29p 29p 29p 29q 29q 29q 29q 29q 29r 29r 29r 29r 29r 29o 29o 29o 29o 29o 29u 29u 29u 29u 29u 29t 29t 29t 29t 29t 29s 29s 29s 29s 29s
29v 29v 29v 29v 29v 29w 29w 29w 29w 29w 29x 29x 29x 29x 29x 29y 29y 29y 29y 29y 29v 29v 29v 29v 29v 2a1 2a1 2a1 2a1 2a1 2a0 2a0 2a0 2a0 2a0 29z 29z 29z 29z 29z
2a2 2a2 2a2 2a2 2a2 2a4 2a4 2a4 2a4 2a4 2a6 2a6 2a6 2a6 2a6 2a8 2a8 2a8 2a8 2a8 2a2 2a2 2a2 2a2 2a2 48u 48u 48u 48u 48u 2ac 2ac 2ac 2ac 2ac 2aa 2aa 2aa 2aa 2aa
2ae 2ae 2ae 2ae 2ae 2ag 2ag 2ag 2ag 2ag 2ai 2ai 2ai 2ai 2ai 2ak 2ak 2ak 2ak 2ak 2ae 2ae 2ae 2ae 2ae 48v 48v 48v 48v 48v 2ao 2ao 2ao 2ao 2ao 2am 2am 2am 2am 2am
2b2 2b2 2b2 2b2 2b2 2ay 2ay 2ay 2ay 2ay 2au 2au 2au 2au 2au 2aq 2aq 2aq 2aq 2aq 2b2 2b2 2b2 2b2 2b2 2b0 2b0 2b0 2b0 2b0 2aw 2aw 2aw 2aw 2aw 2ar 2ar 2ar 2ar 2ar
2b4 2b4 2b4 2b4 2b4 2b6 2b6 2b6 2b6 2b6 2b8 2b8 2b8 2b8 2b8 2ba 2ba 2ba 2ba 2ba 2b4 2b4 2b4 2b4 2b4 2bg 2bg 2bg 2bg 2bg 2be 2be 2be 2be 2be 2bc 2bc 2bc 2bc 2bc
2bi 2bi 2bi 2bi 2bi 2bk 2bk 2bk 2bk 2bk 2bm 2bm 2bm 2bm 2bm 2bo 2bo 2bo 2bo 2bo 2bi 2bi 2bi 2bi 2bi 2bu 2bu 2bu 2bu 2bu 2bs 2bs 2bs 2bs 2bs 2bq 2bq 2bq 2bq 2bq
2bw 2bw 2bw 2bw 2bw 2by 2by 2by 2by 2by 2c0 2c0 2c0 2c0 2c0 2c2 2c2 2c2 2c2 2c2 2bw 2bw 2bw 2bw 2bw 2c8 2c8 2c8 2c8 2c8 2c6 2c6 2c6 2c6 2c6 2c4 2c4 2c4 2c4 2c4
2ca 2ca 2ca 2ca 2ca 2cc 2cc 2cc 2cc 2cc 2ce 2ce 2ce 2ce 2ce 2cg 2cg 2cg 2cg 2cg 2ca 2ca 2ca 2ca 2ca 2cm 2cm 2cm 2cm 2cm 2ck 2ck 2ck 2ck 2ck 2ci 2ci 2ci 2ci 2ci
2co 2co 2co 2co 2co 2cq 2cq 2cq 2cq 2cq 2cs 2cs 2cs 2cs 2cs 2cu 2cu 2cu 2cu 2cu 2co 2co 2co 2co 2co 2d0 2d0 2d0 2d0 2d0 2cy 2cy 2cy 2cy 2cy 2cw 2cw 2cw 2cw 2cw
2d3 2d3 2d3 2d3 2d3 2d4 2d4 2d4 2d4 2d4 2d5 2d5 2d5 2d5 2d5 2d6 2d6 2d6 2d6 2d6 2d3 2d3 2d3 2d3 2d3 2d9 2d9 2d9 2d9 2d9 2d8 2d8 2d8 2d8 2d8 2d7 2d7 2d7 2d7 2d7
2da 2da 2da 2da 2da 2db 2db 2db 2db 2db 2dc 2dc 2dc 2dc 2dc 2dd 2dd 2dd 2dd 2dd 2da 2da 2da 2da 2da 2dg 2dg 2dg 2dg 2dg 2df 2df 2df 2df 2df 2de 2de 2de 2de 2de
2dh 2dh 2dh 2dh 2dh 2di 2di 2di 2di 2di 2dj 2dj 2dj 2dj 2dj 2dk 2dk 2dk 2dk 2dk 2dh 2dh 2dh 2dh 2dh 2dn 2dn 2dn 2dn 2dn 2dm 2dm 2dm 2dm 2dm 2dl 2dl 2dl 2dl 2dl
2dp 2dp 2dp 2dp 2dp 2dr 2dr 2dr 2dr 2dr 2dt 2dt 2dt 2dt 2dt 499 499 499 499 499 2dp 2dp 2dp 2dp 2dp 2dz 2dz 2dz 2dz 2dz 2dx 2dx 2dx 2dx 2dx 2dv 2dv 2dv 2dv 2dv
2e1 2e1 2e1 2e1 2e1 2e3 2e3 2e3 2e3 2e3 2e5 2e5 2e5 2e5 2e5 49a 49a 49a 49a 49a 2e1 2e1 2e1 2e1 2e1 2eb 2eb 2eb 2eb 2eb 2e9 2e9 2e9 2e9 2e9 2e7 2e7 2e7 2e7 2e7
2ed 2ed 2ed 2ed 2ed 2ef 2ef 2ef 2ef 2ef 2eh 2eh 2eh 2eh 2eh 49b 49b 49b 49b 49b 2ed 2ed 2ed 2ed 2ed 2en 2en 2en 2en 2en 2el 2el 2el 2el 2el 2ej 2ej 2ej 2ej 2ej
2ep 2ep 2ep 2ep 2ep 2er 2er 2er 2er 2er 2et 2et 2et 2et 2et 49c 49c 49c 49c 49c 2ep 2ep 2ep 2ep 2ep 2ez 2ez 2ez 2ez 2ez 2ex 2ex 2ex 2ex 2ex 2ev 2ev 2ev 2ev 2ev
2f1 2f1 2f1 2f1 2f1 2f3 2f3 2f3 2f3 2f3 2f5 2f5 2f5 2f5 2f5 49d 49d 49d 49d 49d 2f1 2f1 2f1 2f1 2f1 2fb 2fb 2fb 2fb 2fb 2f9 2f9 2f9 2f9 2f9 2f7 2f7 2f7 2f7 2f7
2fd 2fd 2fd 2fd 2fd 2ff 2ff 2ff 2ff 2ff 2fh 2fh 2fh 2fh 2fh 49e 49e 49e 49e 49e 2fd 2fd 2fd 2fd 2fd 2fn 2fn 2fn 2fn 2fn 2fl 2fl 2fl 2fl 2fl 2fj 2fj 2fj 2fj 2fj
2fp 2fp 2fp 2fp 2fp 2fr 2fr 2fr 2fr 2fr 2ft 2ft 2ft 2ft 2ft 2fv 2fv 2fv 2fv 2fv 2fp 2fp 2fp 2fp 2fp 0 0 0 0 0 0 0 0 0 0 2fx 2fx 2fx 2fx 2fx
2fz 2fz 2fz 2fz 2fz 2g1 2g1 2g1 2g1 2g1 2g3 2g3 2g3 2g3 2g3 2g5 2g5 2g5 2g5 2g5 2fz 2fz 2fz 2fz 2fz 0 0 0 0 0 0 0 0 0 0 2g7 2g7 2g7 2g7 2g7
2gf 2g9 2gb 2gd 49f 2gn 2gh 2gj 2gl 49f 2gv 2gp 2gr 2gt 49f 2h3 2gx 2gz 2h1 49f 2gf 2g9 2gb 2gd 49f 2hf 49f 49f 49f 49f 2hd 2hb 49f 49f 49f 2h9 2h5 2h7 49f 49f
2hn 2hh 2hj 2hl 49g 2hv 2hp 2hr 2ht 49g 2i3 2hx 2hz 2i1 49g 2ib 2i5 2i7 2i9 49g 2hn 2hh 2hj 2hl 49g 2in 49g 49g 49g 49g 2il 2ij 49g 49g 49g 2ih 2id 2if 49g 49g
2ip 2ip 2ip 2ip 2ip 2ir 2ir 2ir 2ir 2ir 2it 2it 2it 2it 2it 2iv 2iv 2iv 2iv 2iv 2ip 2ip 2ip 2ip 2ip 2j1 2j1 2j1 2j1 2j1 2iz 2iz 2iz 2iz 2iz 2ix 2ix 2ix 2ix 2ix
2j9 2j3 2j5 2j7 49h 2jh 2jb 2jd 2jf 49h 2jp 2jj 2jl 2jn 49h 2jx 2jr 2jt 2jv 49h 2j9 2j3 2j5 2j7 49h 2k9 49h 49h 49h 49h 2k7 2k5 49h 49h 49h 2k3 2jz 2k1 49h 49h
2kb 2kb 2kb 2kb 2kb 2kd 2kd 2kd 2kd 2kd 2kf 2kf 2kf 2kf 2kf 2kh 2kh 2kh 2kh 2kh 2kb 2kb 2kb 2kb 2kb 2kn 2kn 2kn 2kn 2kn 2kl 2kl 2kl 2kl 2kl 2kj 2kj 2kj 2kj 2kj
2kv 2kp 2kr 2kt 49j 2l3 2kx 2kz 2l1 49j 2lb 2l5 2l7 2l9 49j 2lj 2ld 2lf 2lh 49j 2kv 2kp 2kr 2kt 49j 2lv 49j 49j 49j 49j 2lt 2lr 49j 49j 49j 2lp 2ll 2ln 49j 49j
2lx 2lx 2lx 2lx 2lx 2lz 2lz 2lz 2lz 2lz 2m1 2m1 2m1 2m1 2m1 2m3 2m3 2m3 2m3 2m3 2lx 2lx 2lx 2lx 2lx 2m9 2m9 2m9 2m9 2m9 2m7 2m7 2m7 2m7 2m7 2m5 2m5 2m5 2m5 2m5
2mb 2mb 2mb 2mb 2mb 2md 2md 2md 2md 2md 2mf 2mf 2mf 2mf 2mf 2mh 2mh 2mh 2mh 2mh 2mb 2mb 2mb 2mb 2mb 2mn 2mn 2mn 2mn 2mn 2ml 2ml 2ml 2ml 2ml 2mj 2mj 2mj 2mj 2mj
2mp 2mp 2mp 2mp 2mp 2mr 2mr 2mr 2mr 2mr 2mt 2mt 2mt 2mt 2mt 2mv 2mv 2mv 2mv 2mv 2mp 2mp 2mp 2mp 2mp 2n1 2n1 2n1 2n1 2n1 2mz 2mz 2mz 2mz 2mz 2mx 2mx 2mx 2mx 2mx
2n3 2n3 2n3 2n3 2n3 2n5 2n5 2n5 2n5 2n5 2n7 2n7 2n7 2n7 2n7 2n9 2n9 2n9 2n9 2n9 2n3 2n3 2n3 2n3 2n3 2nf 2nf 2nf 2nf 2nf 2nd 2nd 2nd 2nd 2nd 2nb 2nb 2nb 2nb 2nb
2nh 2nh 2nh 2nh 2nh 2nj 2nj 2nj 2nj 2nj 2nl 2nl 2nl 2nl 2nl 2nn 2nn 2nn 2nn 2nn 2nh 2nh 2nh 2nh 2nh 2nt 2nt 2nt 2nt 2nt 2nr 2nr 2nr 2nr 2nr 2np 2np 2np 2np 2np
2nv 2nv 2nv 2nv 2nv 2nx 2nx 2nx 2nx 2nx 2nz 2nz 2nz 2nz 2nz 2o1 2o1 2o1 2o1 2o1 2nv 2nv 2nv 2nv 2nv 2o7 2o7 2o7 2o7 2o7 2o5 2o5 2o5 2o5 2o5 2o3 2o3 2o3 2o3 2o3
2o9 2o9 2o9 2o9 2o9 2ob 2ob 2ob 2ob 2ob 2od 2od 2od 2od 2od 2of 2of 2of 2of 2of 2o9 2o9 2o9 2o9 2o9 2ol 2ol 2ol 2ol 2ol 2oj 2oj 2oj 2oj 2oj 2oh 2oh 2oh 2oh 2oh
2op 2on 2ov 2ox ? 2or 2op 2on 2ov ? 2ot 2or 2op 2on ? 2on 2ot 2or 2op ? 2op 2on 2ov 2ox ? 2ox 49t ? ? ? 2ov 2ox 49t ? ? 2on 2ov 2ox 49t ?
2or 2op 2on 2ov ? 2ot 2or 2op 2on ? 2on 2ot 2or 2op ? 2on 2on 2ot 2or ? 2or 2op 2on 2ov ? 2ov 49t 49t ? ? 2on 2ov 49t 49t ? 2op 2on 2ov 49t ?
2ot 2or 2op 2on ? 2on 2ot 2or 2op ? 2on 2on 2ot 2or ? 2on 2on 2on 2ot ? 2ot 2or 2op 2on ? 2on 49t 49t 49t ? 2op 2on 49t 49t ? 2or 2op 2on 49t ?
2on 2ov 2ox 2oz ? 2op 2on 2ov 2ox ? 2or 2op 2on 2ov ? 2ot 2or 2op 2on ? 2on 2ov 2ox 2oz ? 2oz ? ? ? ? 2ox 2oz ? ? ? 2ov 2ox 2oz ? ?
2p2 2p2 2p2 2p2 2p2 2p4 2p4 2p4 2p4 2p4 2p6 2p6 2p6 2p6 2p6 2p8 2p8 2p8 2p8 2p8 2p2 2p2 2p2 2p2 2p2 49v 49v 49v 49v 49v 2pc 2pc 2pc 2pc 2pc 2pa 2pa 2pa 2pa 2pa
2p2 2p2 2p2 2p2 2p2 2p4 2p4 2p4 2p4 2p4 2p6 2p6 2p6 2p6 2p6 2p8 2p8 2p8 2p8 2p8 2p2 2p2 2p2 2p2 2p2 49v 49v 49v 49v 49v 49v 49v 49v 49v 49v 2pa 2pa 2pa 2pa 2pa
2p2 2p2 2p2 2p2 2p2 2p4 2p4 2p4 2p4 2p4 2p6 2p6 2p6 2p6 2p6 2p8 2p8 2p8 2p8 2p8 2p2 2p2 2p2 2p2 2p2 49v 49v 49v 49v 49v 49v 49v 49v 49v 49v 49v 49v 49v 49v 49v
2pe 2pe 2pe 2pe 2pe 2pf 2pf 2pf 2pf 2pf 2pg 2pg 2pg 2pg 2pg 2ph 2ph 2ph 2ph 2ph 2pe 2pe 2pe 2pe 2pe 49w 49w 49w 49w 49w 49w 49w 49w 49w 49w 2pi 2pi 2pi 2pi 2pi
2pj 2pj 2pj 2pj 2pj 2pk 2pk 2pk 2pk 2pk 2pl 2pl 2pl 2pl 2pl 2pm 2pm 2pm 2pm 2pm 2pj 2pj 2pj 2pj 2pj 49x 49x 49x 49x 49x 49x 49x 49x 49x 49x 2pn 2pn 2pn 2pn 2pn
49y 49y 2po 2pp 49y 49y 49y 2pq 2pr 49y 49y 49y 2ps 2pt 49y 49y 49y 2pu 2pv 49y 49y 49y 2po 2pp 49y 49y 49y 49y 49y 49y 49y 49y 49y 49y 49y 49y 49y 2pw 49y 49y
2px 2px 2px 2px 2px 2pz 2pz 2pz 2pz 2pz 2q1 2q1 2q1 2q1 2q1 2q3 2q3 2q3 2q3 2q3 2px 2px 2px 2px 2px 2q9 2q9 2q9 2q9 2q9 2q7 2q7 2q7 2q7 2q7 2q5 2q5 2q5 2q5 2q5
2qb 2qb 2qb 2qb 2qb 2qd 2qd 2qd 2qd 2qd 2qf 2qf 2qf 2qf 2qf 2qh 2qh 2qh 2qh 2qh 2qb 2qb 2qb 2qb 2qb 2qn 2qn 2qn 2qn 2qn 2ql 2ql 2ql 2ql 2ql 2qj 2qj 2qj 2qj 2qj
2qp 2qp 2qp 2qp 2qp 2qr 2qr 2qr 2qr 2qr 2qt 2qt 2qt 2qt 2qt 2qv 2qv 2qv 2qv 2qv 2qp 2qp 2qp 2qp 2qp 2r1 2r1 2r1 2r1 2r1 2qz 2qz 2qz 2qz 2qz 2qx 2qx 2qx 2qx 2qx
2r3 2r3 2r3 2r3 2r3 2r5 2r5 2r5 2r5 2r5 2r7 2r7 2r7 2r7 2r7 2r9 2r9 2r9 2r9 2r9 2r3 2r3 2r3 2r3 2r3 2rf 2rf 2rf 2rf 2rf 2rd 2rd 2rd 2rd 2rd 2rb 2rb 2rb 2rb 2rb
2rh 2rh 2rh 2rh 2rh 2rj 2rj 2rj 2rj 2rj 2rl 2rl 2rl 2rl 2rl 2rn 2rn 2rn 2rn 2rn 2rh 2rh 2rh 2rh 2rh 2rt 2rt 2rt 2rt 2rt 2rr 2rr 2rr 2rr 2rr 2rp 2rp 2rp 2rp 2rp
2rv 2rv 2rv 2rv 2rv 2rx 2rx 2rx 2rx 2rx 2rz 2rz 2rz 2rz 2rz 2s1 2s1 2s1 2s1 2s1 2rv 2rv 2rv 2rv 2rv 2s7 2s7 2s7 2s7 2s7 2s5 2s5 2s5 2s5 2s5 2s3 2s3 2s3 2s3 2s3
2s9 2s9 2s9 2s9 2s9 2sb 2sb 2sb 2sb 2sb 2sd 2sd 2sd 2sd 2sd 2sf 2sf 2sf 2sf 2sf 2s9 2s9 2s9 2s9 2s9 2sl 2sl 2sl 2sl 2sl 2sj 2sj 2sj 2sj 2sj 2sh 2sh 2sh 2sh 2sh
2sn 2sn 2sn 2sn 2sn 2so 2so 2so 2so 2so 2sp 2sp 2sp 2sp 2sp 2sq 2sq 2sq 2sq 2sq 2sn 2sn 2sn 2sn 2sn 4a6 4a6 4a6 4a6 4a6 4a6 4a6 4a6 4a6 4a6 2sr 2sr 2sr 2sr 2sr
2ss 2ss 2ss 2ss 2ss 2st 2st 2st 2st 2st 2su 2su 2su 2su 2su 2sv 2sv 2sv 2sv 2sv 2ss 2ss 2ss 2ss 2ss 4a7 4a7 4a7 4a7 4a7 4a7 4a7 4a7 4a7 4a7 2sw 2sw 2sw 2sw 2sw
2sx 2sx 2sx 2sx 2sx 2sy 2sy 2sy 2sy 2sy 2sz 2sz 2sz 2sz 2sz 2t0 2t0 2t0 2t0 2t0 2sx 2sx 2sx 2sx 2sx 4a8 4a8 4a8 4a8 4a8 4a8 4a8 4a8 4a8 4a8 2t1 2t1 2t1 2t1 2t1
2t2 2t2 2t2 2t2 2t2 2t3 2t3 2t3 2t3 2t3 2t4 2t4 2t4 2t4 2t4 2t5 2t5 2t5 2t5 2t5 2t2 2t2 2t2 2t2 2t2 42m 42m 42m 42m 42m 42m 42m 42m 42m 42m 2t6 2t6 2t6 2t6 2t6
2t7 2t7 2t7 2t7 2t7 2t9 2t9 2t9 2t9 2t9 2tb 2tb 2tb 2tb 2tb 2td 2td 2td 2td 2td 2t7 2t7 2t7 2t7 2t7 2tj 2tj 2tj 2tj 2tj 2th 2th 2th 2th 2th 2tf 2tf 2tf 2tf 2tf
2tl 2tl 2tl 2tl 2tl 2tn 2tn 2tn 2tn 2tn 2tp 2tp 2tp 2tp 2tp 2tr 2tr 2tr 2tr 2tr 2tl 2tl 2tl 2tl 2tl 2tx 2tx 2tx 2tx 2tx 2tv 2tv 2tv 2tv 2tv 2tt 2tt 2tt 2tt 2tt
4ab 4ab 4ab 4ab ? 4ab 4ab 4ab 4ab ? 4ab 4ab 4ab 4ab ? 4ab 4ab 4ab 4ab ? 4ab 4ab 4ab 4ab ? 4ab ? ? ? ? 4ab 4ab ? ? ? 4ab 4ab 4ab ? ?
2u6 2u6 2u6 2u6 ? 2um 2ug 2u8 2u8 ? 4ac 2uo 2ui 2ua ? 4ac 2uu 2uk 4ac ? 2u6 2u6 2u6 2u6 ? 4ac 4ac 4ac 4ac ? 4ac 2v8 4ac 4ac ? 4ac 2v0 4ac 4ac ?
2vc 2vc 2vc 2vc ? 4ad 2vu 2vm 2ve ? 4ad 4ad 2vw 2vo ? 4ad 4ad 2w4 4ad ? 2vc 2vc 2vc 2vc ? 4ad 4ad 4ad 4ad ? 4ad 4ad 4ad 4ad ? 4ad 4ad 2w8 4ad ?
2we 2we 2we 2we ? 4ae 4ae 2ww 2wo ? 4ae 4ae 4ae 2wy ? 4ae 4ae 4ae 2x8 ? 2we 2we 2we 2we ? 4ae 4ae 4ae 4ae ? 4ae 4ae 4ae 4ae ? 4ae 4ae 4ae 4ae ?
2xa 2xa 2xa 2xa ? 2xi 2xc 2xc 2xc ? 2xo 2xk 2xe 2xe ? 2xs 2xm 2xg 2xg ? 2xa 2xa 2xa 2xa ? 2yg 4af 4af 4af ? 2y8 4af 4af 4af ? 2y0 4af 4af 4af ?
2yi 2yi 2yi 2yi ? 2yk 2yk 2yk 2yk ? 4ag 2ym 2ym 2ym ? 4ag 4ag 4ag 4ag ? 2yi 2yi 2yi 2yi ? 4ag 4ag 4ag 4ag ? 4ag 2yq 4ag 4ag ? 4ag 2yo 4ag 4ag ?
2yu 2yu 2yu 2yu ? 4ah 2yw 2yw 2yw ? 4ah 4ah 2z2 2z2 ? 4ah 4ah 4ah 4ah ? 2yu 2yu 2yu 2yu ? 4ah 4ah 4ah 4ah ? 4ah 4ah 4ah 4ah ? 4ah 4ah 2yy 4ah ?
2z6 2z6 2z6 2z6 2z6 2ze 2ze 2ze 2ze 2ze 2zg 2zg 2zg 2zg 2zg 4ai 4ai 4ai 4ai 4ai 2z6 2z6 2z6 2z6 2z6 2zc 2zc 2zc 2zc 2zc 2za 2za 2za 2za 2za 2z8 2z8 2z8 2z8 2z8
2zi 2zi 2zi 2zi ? 2zk 2zk 2zk 2zk ? 2zm 2zm 2zm 2zm ? 4aj 4aj 4aj 4aj ? 2zi 2zi 2zi 2zi ? 2zs 4aj 4aj 4aj ? 2zq 4aj 4aj 4aj ? 2zo 4aj 4aj 4aj ?
2zu 2zu 2zu 2zu ? 2zw 2zw 2zw 2zw ? 4ak 4ak 4ak 4ak ? 4ak 4ak 4ak 4ak ? 2zu 2zu 2zu 2zu ? 4ak 4ak 4ak 4ak ? 4ak 300 4ak 4ak ? 4ak 2zy 4ak 4ak ?
304 304 304 304 ? 4al 306 306 306 ? 4al 4al 4al 4al ? 4al 4al 4al 4al ? 304 304 304 304 ? 4al 4al 4al 4al ? 4al 4al 4al 4al ? 4al 4al 308 4al ?
30e 30e 30e 30e 30e 30m 30m 30m 30m 30m 4am 4am 4am 4am 4am 4am 4am 4am 4am 4am 30e 30e 30e 30e 30e 30k 30k 30k 30k 30k 30i 30i 30i 30i 30i 30g 30g 30g 30g 30g
30o 30o 30o 30o ? 30q 30q 30q 30q ? 4an 4an 4an 4an ? 4an 4an 4an 4an ? 30o 30o 30o 30o ? 30w 4an 4an 4an ? 30u 4an 4an 4an ? 30s 4an 4an 4an ?
30y 30y 30y 30y ? 310 310 310 310 ? 4ao 4ao 4ao 4ao ? 4ao 4ao 4ao 4ao ? 30y 30y 30y 30y ? 4ao 4ao 4ao 4ao ? 4ao 314 4ao 4ao ? 4ao 312 4ao 4ao ?
318 318 318 318 ? 4ap 31a 31a 31a ? 4ap 4ap 4ap 4ap ? 4ap 4ap 4ap 4ap ? 318 318 318 318 ? 4ap 4ap 4ap 4ap ? 4ap 4ap 4ap 4ap ? 4ap 4ap 31c 4ap ?
31i 31i 31i 31i 31i 31q 31q 31q 31q 31q 4aq 4aq 4aq 4aq 4aq 4aq 4aq 4aq 4aq 4aq 31i 31i 31i 31i 31i 31o 31o 31o 31o 31o 31m 31m 31m 31m 31m 31k 31k 31k 31k 31k
31s 31s 31s 31s ? 31u 31u 31u 31u ? 4ar 4ar 4ar 4ar ? 4ar 4ar 4ar 4ar ? 31s 31s 31s 31s ? 320 4ar 4ar 4ar ? 31y 4ar 4ar 4ar ? 31w 4ar 4ar 4ar ?
322 322 322 322 ? 4as 4as 4as 4as ? 4as 4as 4as 4as ? 4as 4as 4as 4as ? 322 322 322 322 ? 4as 4as 4as 4as ? 4as 326 4as 4as ? 4as 324 4as 4as ?
32a 32a 32a 32a ? 4at 4at 4at 4at ? 4at 4at 4at 4at ? 4at 4at 4at 4at ? 32a 32a 32a 32a ? 4at 4at 4at 4at ? 4at 4at 4at 4at ? 4at 4at 32c 4at ?
32i 32i 32i 32i 32i 4au 4au 4au 4au 4au 4au 4au 4au 4au 4au 4au 4au 4au 4au 4au 32i 32i 32i 32i 32i 32o 32o 32o 32o 32o 32m 32m 32m 32m 32m 32k 32k 32k 32k 32k
32q 32q 32q 32q ? 4av 4av 4av 4av ? 4av 4av 4av 4av ? 4av 4av 4av 4av ? 32q 32q 32q 32q ? 32w 4av 4av 4av ? 32u 4av 4av 4av ? 32s 4av 4av 4av ?
32y 32y 32y 32y ? 4aw 4aw 4aw 4aw ? 4aw 4aw 4aw 4aw ? 4aw 4aw 4aw 4aw ? 32y 32y 32y 32y ? 4aw 4aw 4aw 4aw ? 4aw 332 4aw 4aw ? 4aw 330 4aw 4aw ?
336 336 336 336 ? 4ax 4ax 4ax 4ax ? 4ax 4ax 4ax 4ax ? 4ax 4ax 4ax 4ax ? 336 336 336 336 ? 4ax 4ax 4ax 4ax ? 4ax 4ax 4ax 4ax ? 4ax 4ax 338 4ax ?
33e 33e 33e 33e 33e 4ay 4ay 4ay 4ay 4ay 4ay 4ay 4ay 4ay 4ay 4ay 4ay 4ay 4ay 4ay 33e 33e 33e 33e 33e 33k 33k 33k 33k 33k 33i 33i 33i 33i 33i 33g 33g 33g 33g 33g
33m 33m 33m 33m ? 4az 4az 4az 4az ? 4az 4az 4az 4az ? 4az 4az 4az 4az ? 33m 33m 33m 33m ? 33s 4az 4az 4az ? 33q 4az 4az 4az ? 33o 4az 4az 4az ?
33u 33u 33u 33u ? 4b0 4b0 4b0 4b0 ? 4b0 4b0 4b0 4b0 ? 4b0 4b0 4b0 4b0 ? 33u 33u 33u 33u ? 4b0 4b0 4b0 4b0 ? 4b0 33y 4b0 4b0 ? 4b0 33w 4b0 4b0 ?
342 342 342 342 ? 4b1 4b1 4b1 4b1 ? 4b1 4b1 4b1 4b1 ? 4b1 4b1 4b1 4b1 ? 342 342 342 342 ? 4b1 4b1 4b1 4b1 ? 4b1 4b1 4b1 4b1 ? 4b1 4b1 344 4b1 ?
34a 34a 34a 34a 34a 4b2 4b2 4b2 4b2 4b2 4b2 4b2 4b2 4b2 4b2 4b2 4b2 4b2 4b2 4b2 34a 34a 34a 34a 34a 34g 34g 34g 34g 34g 34e 34e 34e 34e 34e 34c 34c 34c 34c 34c
34i 34i 34i 34i ? 4b3 4b3 4b3 4b3 ? 4b3 4b3 4b3 4b3 ? 4b3 4b3 4b3 4b3 ? 34i 34i 34i 34i ? 34o 4b3 4b3 4b3 ? 34m 4b3 4b3 4b3 ? 34k 4b3 4b3 4b3 ?
34q 34q 34q 34q ? 4b4 4b4 4b4 4b4 ? 4b4 4b4 4b4 4b4 ? 4b4 4b4 4b4 4b4 ? 34q 34q 34q 34q ? 4b4 4b4 4b4 4b4 ? 4b4 34u 4b4 4b4 ? 4b4 34s 4b4 4b4 ?
34y 34y 34y 34y ? 4b5 4b5 4b5 4b5 ? 4b5 4b5 4b5 4b5 ? 4b5 4b5 4b5 4b5 ? 34y 34y 34y 34y ? 4b5 4b5 4b5 4b5 ? 4b5 4b5 4b5 4b5 ? 4b5 4b5 350 4b5 ?
356 356 356 356 356 4b6 4b6 4b6 4b6 4b6 4b6 4b6 4b6 4b6 4b6 4b6 4b6 4b6 4b6 4b6 356 356 356 356 356 35c 35c 35c 35c 35c 35a 35a 35a 35a 35a 358 358 358 358 358
35e 35e 35e 35e ? 4b7 4b7 4b7 4b7 ? 4b7 4b7 4b7 4b7 ? 4b7 4b7 4b7 4b7 ? 35e 35e 35e 35e ? 35k 4b7 4b7 4b7 ? 35i 4b7 4b7 4b7 ? 35g 4b7 4b7 4b7 ?
35o 35m 35u 35w ? 35q 35o 35m 35u ? 35s 35q 35o 35m ? 35m 35s 35q 35o ? 35o 35m 35u 35w ? 35w 4b8 ? ? ? 35u 35w 4b8 ? ? 35m 35u 35w 4b8 ?
362 360 35y 366 ? 364 362 360 35y ? 35y 364 362 360 ? 35y 35y 364 362 ? 362 360 35y 366 ? 366 4b9 4b9 ? ? 35y 366 4b9 4b9 ? 360 35y 366 4b9 ?
36e 36c 36a 368 ? 368 36e 36c 36a ? 368 368 36e 36c ? 368 368 368 36e ? 36e 36c 36a 368 ? 368 4ba 4ba 4ba ? 36a 368 4ba 4ba ? 36c 36a 368 4ba ?
36g 36o 36q 36s ? 36i 36g 36o 36q ? 36k 36i 36g 36o ? 36m 36k 36i 36g ? 36g 36o 36q 36s ? 36s ? ? ? ? 36q 36s ? ? ? 36o 36q 36s ? ?
4bc 36u 4bc 4bc 4bc 4bc 36w 4bc 4bc 4bc 4bc 36y 4bc 4bc 4bc 4bc 4bc 4bc 4bc 4bc 4bc 36u 4bc 4bc 4bc 4bc 4bc 4bc 4bc 4bc 4bc 372 4bc 4bc 4bc 4bc 370 4bc 4bc 4bc
4bd 4bd 374 4bd 4bd 4bd 4bd 376 4bd 4bd 4bd 4bd 378 4bd 4bd 4bd 4bd 4bd 4bd 4bd 4bd 4bd 374 4bd 4bd 4bd 4bd 4bd 4bd 4bd 4bd 4bd 4bd 4bd 4bd 4bd 4bd 37a 4bd 4bd
4be 4be 4be 37c 4be 4be 4be 4be 37e 4be 4be 4be 4be 37g 4be 4be 4be 4be 4be 4be 4be 4be 4be 37c 4be 4be 4be 4be 4be 4be 4be 4be 4be 4be 4be 4be 4be 4be 4be 4be
37i 4bf 4bf 4bf 4bf 37k 4bf 4bf 4bf 4bf 37m 4bf 4bf 4bf 4bf 4bf 4bf 4bf 4bf 4bf 37i 4bf 4bf 4bf 4bf 37s 4bf 4bf 4bf 4bf 37q 4bf 4bf 4bf 4bf 37o 4bf 4bf 4bf 4bf
4bg 37u 4bg 4bg 4bg 4bg 37w 4bg 4bg 4bg 4bg 4bg 4bg 4bg 4bg 4bg 4bg 4bg 4bg 4bg 4bg 37u 4bg 4bg 4bg 4bg 4bg 4bg 4bg 4bg 4bg 380 4bg 4bg 4bg 4bg 37y 4bg 4bg 4bg
4bh 4bh 382 4bh 4bh 4bh 4bh 384 4bh 4bh 4bh 4bh 4bh 4bh 4bh 4bh 4bh 4bh 4bh 4bh 4bh 4bh 382 4bh 4bh 4bh 4bh 4bh 4bh 4bh 4bh 4bh 4bh 4bh 4bh 4bh 4bh 386 4bh 4bh
4bi 4bi 4bi 388 4bi 4bi 4bi 4bi 38a 4bi 4bi 4bi 4bi 4bi 4bi 4bi 4bi 4bi 4bi 4bi 4bi 4bi 4bi 388 4bi 4bi 4bi 4bi 4bi 4bi 4bi 4bi 4bi 4bi 4bi 4bi 4bi 4bi 4bi 4bi
38c 4bj 4bj 4bj 4bj 38e 4bj 4bj 4bj 4bj 4bj 4bj 4bj 4bj 4bj 4bj 4bj 4bj 4bj 4bj 38c 4bj 4bj 4bj 4bj 38k 4bj 4bj 4bj 4bj 38i 4bj 4bj 4bj 4bj 38g 4bj 4bj 4bj 4bj
4bk 38m 4bk 4bk 4bk 4bk 38o 4bk 4bk 4bk 4bk 4bk 4bk 4bk 4bk 4bk 4bk 4bk 4bk 4bk 4bk 38m 4bk 4bk 4bk 4bk 4bk 4bk 4bk 4bk 4bk 38s 4bk 4bk 4bk 4bk 38q 4bk 4bk 4bk
4bl 4bl 38u 4bl 4bl 4bl 4bl 38w 4bl 4bl 4bl 4bl 4bl 4bl 4bl 4bl 4bl 4bl 4bl 4bl 4bl 4bl 38u 4bl 4bl 4bl 4bl 4bl 4bl 4bl 4bl 4bl 4bl 4bl 4bl 4bl 4bl 38y 4bl 4bl
4bm 4bm 4bm 390 4bm 4bm 4bm 4bm 392 4bm 4bm 4bm 4bm 4bm 4bm 4bm 4bm 4bm 4bm 4bm 4bm 4bm 4bm 390 4bm 4bm 4bm 4bm 4bm 4bm 4bm 4bm 4bm 4bm 4bm 4bm 4bm 4bm 4bm 4bm
394 4bn 4bn 4bn 4bn 396 4bn 4bn 4bn 4bn 4bn 4bn 4bn 4bn 4bn 4bn 4bn 4bn 4bn 4bn 394 4bn 4bn 4bn 4bn 39c 4bn 4bn 4bn 4bn 39a 4bn 4bn 4bn 4bn 398 4bn 4bn 4bn 4bn
4bo 39e 4bo 4bo 4bo 4bo 4bo 4bo 4bo 4bo 4bo 4bo 4bo 4bo 4bo 4bo 4bo 4bo 4bo 4bo 4bo 39e 4bo 4bo 4bo 4bo 4bo 4bo 4bo 4bo 4bo 39i 4bo 4bo 4bo 4bo 39g 4bo 4bo 4bo
4bp 4bp 39k 4bp 4bp 4bp 4bp 4bp 4bp 4bp 4bp 4bp 4bp 4bp 4bp 4bp 4bp 4bp 4bp 4bp 4bp 4bp 39k 4bp 4bp 4bp 4bp 4bp 4bp 4bp 4bp 4bp 4bp 4bp 4bp 4bp 4bp 39m 4bp 4bp
4bq 4bq 4bq 39o 4bq 4bq 4bq 4bq 4bq 4bq 4bq 4bq 4bq 4bq 4bq 4bq 4bq 4bq 4bq 4bq 4bq 4bq 4bq 39o 4bq 4bq 4bq 4bq 4bq 4bq 4bq 4bq 4bq 4bq 4bq 4bq 4bq 4bq 4bq 4bq
39q 4br 4br 4br 4br 4br 4br 4br 4br 4br 4br 4br 4br 4br 4br 4br 4br 4br 4br 4br 39q 4br 4br 4br 4br 39w 4br 4br 4br 4br 39u 4br 4br 4br 4br 39s 4br 4br 4br 4br
4bs 39y 4bs 4bs 4bs 4bs 4bs 4bs 4bs 4bs 4bs 4bs 4bs 4bs 4bs 4bs 4bs 4bs 4bs 4bs 4bs 39y 4bs 4bs 4bs 4bs 4bs 4bs 4bs 4bs 4bs 3a2 4bs 4bs 4bs 4bs 3a0 4bs 4bs 4bs
4bt 4bt 3a4 4bt 4bt 4bt 4bt 4bt 4bt 4bt 4bt 4bt 4bt 4bt 4bt 4bt 4bt 4bt 4bt 4bt 4bt 4bt 3a4 4bt 4bt 4bt 4bt 4bt 4bt 4bt 4bt 4bt 4bt 4bt 4bt 4bt 4bt 3a6 4bt 4bt
4bu 4bu 4bu 3a8 4bu 4bu 4bu 4bu 4bu 4bu 4bu 4bu 4bu 4bu 4bu 4bu 4bu 4bu 4bu 4bu 4bu 4bu 4bu 3a8 4bu 4bu 4bu 4bu 4bu 4bu 4bu 4bu 4bu 4bu 4bu 4bu 4bu 4bu 4bu 4bu
3aa 4bv 4bv 4bv 4bv 4bv 4bv 4bv 4bv 4bv 4bv 4bv 4bv 4bv 4bv 4bv 4bv 4bv 4bv 4bv 3aa 4bv 4bv 4bv 4bv 3ag 4bv 4bv 4bv 4bv 3ae 4bv 4bv 4bv 4bv 3ac 4bv 4bv 4bv 4bv
4bw 3ai 4bw 4bw 4bw 4bw 4bw 4bw 4bw 4bw 4bw 4bw 4bw 4bw 4bw 4bw 4bw 4bw 4bw 4bw 4bw 3ai 4bw 4bw 4bw 4bw 4bw 4bw 4bw 4bw 4bw 3am 4bw 4bw 4bw 4bw 3ak 4bw 4bw 4bw
4bx 4bx 3ao 4bx 4bx 4bx 4bx 4bx 4bx 4bx 4bx 4bx 4bx 4bx 4bx 4bx 4bx 4bx 4bx 4bx 4bx 4bx 3ao 4bx 4bx 4bx 4bx 4bx 4bx 4bx 4bx 4bx 4bx 4bx 4bx 4bx 4bx 3aq 4bx 4bx
4by 4by 4by 3as 4by 4by 4by 4by 4by 4by 4by 4by 4by 4by 4by 4by 4by 4by 4by 4by 4by 4by 4by 3as 4by 4by 4by 4by 4by 4by 4by 4by 4by 4by 4by 4by 4by 4by 4by 4by
3au 4bz 4bz 4bz 4bz 4bz 4bz 4bz 4bz 4bz 4bz 4bz 4bz 4bz 4bz 4bz 4bz 4bz 4bz 4bz 3au 4bz 4bz 4bz 4bz 3b0 4bz 4bz 4bz 4bz 3ay 4bz 4bz 4bz 4bz 3aw 4bz 4bz 4bz 4bz
4c0 3b2 4c0 4c0 4c0 4c0 4c0 4c0 4c0 4c0 4c0 4c0 4c0 4c0 4c0 4c0 4c0 4c0 4c0 4c0 4c0 3b2 4c0 4c0 4c0 4c0 4c0 4c0 4c0 4c0 4c0 3b6 4c0 4c0 4c0 4c0 3b4 4c0 4c0 4c0
4c1 4c1 3b8 4c1 4c1 4c1 4c1 4c1 4c1 4c1 4c1 4c1 4c1 4c1 4c1 4c1 4c1 4c1 4c1 4c1 4c1 4c1 3b8 4c1 4c1 4c1 4c1 4c1 4c1 4c1 4c1 4c1 4c1 4c1 4c1 4c1 4c1 3ba 4c1 4c1
4c2 4c2 4c2 3bc 4c2 4c2 4c2 4c2 4c2 4c2 4c2 4c2 4c2 4c2 4c2 4c2 4c2 4c2 4c2 4c2 4c2 4c2 4c2 3bc 4c2 4c2 4c2 4c2 4c2 4c2 4c2 4c2 4c2 4c2 4c2 4c2 4c2 4c2 4c2 4c2
3be 4c3 4c3 4c3 4c3 4c3 4c3 4c3 4c3 4c3 4c3 4c3 4c3 4c3 4c3 4c3 4c3 4c3 4c3 4c3 3be 4c3 4c3 4c3 4c3 3bk 4c3 4c3 4c3 4c3 3bi 4c3 4c3 4c3 4c3 3bg 4c3 4c3 4c3 4c3
3bm 3bm 3bm 3bm 3bm 3bo 3bo 3bo 3bo 3bo 3bq 3bq 3bq 3bq 3bq 3bs 3bs 3bs 3bs 3bs 3bm 3bm 3bm 3bm 3bm 3by 3by 3by 3by 3by 3bw 3bw 3bw 3bw 3bw 3bu 3bu 3bu 3bu 3bu
3c0 3c0 3c0 3c0 3c0 3c2 3c2 3c2 3c2 3c2 3c4 3c4 3c4 3c4 3c4 3c6 3c6 3c6 3c6 3c6 3c0 3c0 3c0 3c0 3c0 3cc 3cc 3cc 3cc 3cc 3ca 3ca 3ca 3ca 3ca 3c8 3c8 3c8 3c8 3c8
3ce 3ce 3ce 3ce 3ce 3cg 3cg 3cg 3cg 3cg 3ci 3ci 3ci 3ci 3ci 3ck 3ck 3ck 3ck 3ck 3ce 3ce 3ce 3ce 3ce 3cq 3cq 3cq 3cq 3cq 3co 3co 3co 3co 3co 3cm 3cm 3cm 3cm 3cm
4c7 3cs 4c7 4c7 4c7 4c7 3cu 4c7 4c7 4c7 4c7 3cw 4c7 4c7 4c7 4c7 4c7 4c7 4c7 4c7 4c7 3cs 4c7 4c7 4c7 4c7 4c7 4c7 4c7 4c7 4c7 3d0 4c7 4c7 4c7 4c7 3cy 4c7 4c7 4c7
4c8 4c8 3d2 4c8 4c8 4c8 4c8 3d4 4c8 4c8 4c8 4c8 3d6 4c8 4c8 4c8 4c8 4c8 4c8 4c8 4c8 4c8 3d2 4c8 4c8 4c8 4c8 4c8 4c8 4c8 4c8 4c8 4c8 4c8 4c8 4c8 4c8 3d8 4c8 4c8
4c9 4c9 4c9 3da 4c9 4c9 4c9 4c9 3dc 4c9 4c9 4c9 4c9 3de 4c9 4c9 4c9 4c9 4c9 4c9 4c9 4c9 4c9 3da 4c9 4c9 4c9 4c9 4c9 4c9 4c9 4c9 4c9 4c9 4c9 4c9 4c9 4c9 4c9 4c9
3dg 4ca 4ca 4ca 4ca 3di 4ca 4ca 4ca 4ca 3dk 4ca 4ca 4ca 4ca 4ca 4ca 4ca 4ca 4ca 3dg 4ca 4ca 4ca 4ca 3dq 4ca 4ca 4ca 4ca 3do 4ca 4ca 4ca 4ca 3dm 4ca 4ca 4ca 4ca
4cb 3ds 4cb 4cb 4cb 4cb 3du 4cb 4cb 4cb 4cb 4cb 4cb 4cb 4cb 4cb 4cb 4cb 4cb 4cb 4cb 3ds 4cb 4cb 4cb 4cb 4cb 4cb 4cb 4cb 4cb 3dy 4cb 4cb 4cb 4cb 3dw 4cb 4cb 4cb
4cc 4cc 3e0 4cc 4cc 4cc 4cc 3e2 4cc 4cc 4cc 4cc 4cc 4cc 4cc 4cc 4cc 4cc 4cc 4cc 4cc 4cc 3e0 4cc 4cc 4cc 4cc 4cc 4cc 4cc 4cc 4cc 4cc 4cc 4cc 4cc 4cc 3e4 4cc 4cc
4cd 4cd 4cd 3e6 4cd 4cd 4cd 4cd 3e8 4cd 4cd 4cd 4cd 4cd 4cd 4cd 4cd 4cd 4cd 4cd 4cd 4cd 4cd 3e6 4cd 4cd 4cd 4cd 4cd 4cd 4cd 4cd 4cd 4cd 4cd 4cd 4cd 4cd 4cd 4cd
3ea 4ce 4ce 4ce 4ce 3ec 4ce 4ce 4ce 4ce 4ce 4ce 4ce 4ce 4ce 4ce 4ce 4ce 4ce 4ce 3ea 4ce 4ce 4ce 4ce 3ei 4ce 4ce 4ce 4ce 3eg 4ce 4ce 4ce 4ce 3ee 4ce 4ce 4ce 4ce
4cf 3ek 4cf 4cf 4cf 4cf 3em 4cf 4cf 4cf 4cf 4cf 4cf 4cf 4cf 4cf 4cf 4cf 4cf 4cf 4cf 3ek 4cf 4cf 4cf 4cf 4cf 4cf 4cf 4cf 4cf 3eq 4cf 4cf 4cf 4cf 3eo 4cf 4cf 4cf
4cg 4cg 3es 4cg 4cg 4cg 4cg 3eu 4cg 4cg 4cg 4cg 4cg 4cg 4cg 4cg 4cg 4cg 4cg 4cg 4cg 4cg 3es 4cg 4cg 4cg 4cg 4cg 4cg 4cg 4cg 4cg 4cg 4cg 4cg 4cg 4cg 3ew 4cg 4cg
4ch 4ch 4ch 3ey 4ch 4ch 4ch 4ch 3f0 4ch 4ch 4ch 4ch 4ch 4ch 4ch 4ch 4ch 4ch 4ch 4ch 4ch 4ch 3ey 4ch 4ch 4ch 4ch 4ch 4ch 4ch 4ch 4ch 4ch 4ch 4ch 4ch 4ch 4ch 4ch
3f2 4ci 4ci 4ci 4ci 3f4 4ci 4ci 4ci 4ci 4ci 4ci 4ci 4ci 4ci 4ci 4ci 4ci 4ci 4ci 3f2 4ci 4ci 4ci 4ci 3fa 4ci 4ci 4ci 4ci 3f8 4ci 4ci 4ci 4ci 3f6 4ci 4ci 4ci 4ci
4cj 3fc 4cj 4cj 4cj 4cj 4cj 4cj 4cj 4cj 4cj 4cj 4cj 4cj 4cj 4cj 4cj 4cj 4cj 4cj 4cj 3fc 4cj 4cj 4cj 4cj 4cj 4cj 4cj 4cj 4cj 3fg 4cj 4cj 4cj 4cj 3fe 4cj 4cj 4cj
4ck 4ck 3fi 4ck 4ck 4ck 4ck 4ck 4ck 4ck 4ck 4ck 4ck 4ck 4ck 4ck 4ck 4ck 4ck 4ck 4ck 4ck 3fi 4ck 4ck 4ck 4ck 4ck 4ck 4ck 4ck 4ck 4ck 4ck 4ck 4ck 4ck 3fk 4ck 4ck
4cl 4cl 4cl 3fm 4cl 4cl 4cl 4cl 4cl 4cl 4cl 4cl 4cl 4cl 4cl 4cl 4cl 4cl 4cl 4cl 4cl 4cl 4cl 3fm 4cl 4cl 4cl 4cl 4cl 4cl 4cl 4cl 4cl 4cl 4cl 4cl 4cl 4cl 4cl 4cl
3fo 4cm 4cm 4cm 4cm 4cm 4cm 4cm 4cm 4cm 4cm 4cm 4cm 4cm 4cm 4cm 4cm 4cm 4cm 4cm 3fo 4cm 4cm 4cm 4cm 3fu 4cm 4cm 4cm 4cm 3fs 4cm 4cm 4cm 4cm 3fq 4cm 4cm 4cm 4cm
4cn 3fw 4cn 4cn 4cn 4cn 4cn 4cn 4cn 4cn 4cn 4cn 4cn 4cn 4cn 4cn 4cn 4cn 4cn 4cn 4cn 3fw 4cn 4cn 4cn 4cn 4cn 4cn 4cn 4cn 4cn 3g0 4cn 4cn 4cn 4cn 3fy 4cn 4cn 4cn
4co 4co 3g2 4co 4co 4co 4co 4co 4co 4co 4co 4co 4co 4co 4co 4co 4co 4co 4co 4co 4co 4co 3g2 4co 4co 4co 4co 4co 4co 4co 4co 4co 4co 4co 4co 4co 4co 3g4 4co 4co
4cp 4cp 4cp 3g6 4cp 4cp 4cp 4cp 4cp 4cp 4cp 4cp 4cp 4cp 4cp 4cp 4cp 4cp 4cp 4cp 4cp 4cp 4cp 3g6 4cp 4cp 4cp 4cp 4cp 4cp 4cp 4cp 4cp 4cp 4cp 4cp 4cp 4cp 4cp 4cp
3g8 4cq 4cq 4cq 4cq 4cq 4cq 4cq 4cq 4cq 4cq 4cq 4cq 4cq 4cq 4cq 4cq 4cq 4cq 4cq 3g8 4cq 4cq 4cq 4cq 3ge 4cq 4cq 4cq 4cq 3gc 4cq 4cq 4cq 4cq 3ga 4cq 4cq 4cq 4cq
4cr 3gg 4cr 4cr 4cr 4cr 4cr 4cr 4cr 4cr 4cr 4cr 4cr 4cr 4cr 4cr 4cr 4cr 4cr 4cr 4cr 3gg 4cr 4cr 4cr 4cr 4cr 4cr 4cr 4cr 4cr 3gk 4cr 4cr 4cr 4cr 3gi 4cr 4cr 4cr
4cs 4cs 3gm 4cs 4cs 4cs 4cs 4cs 4cs 4cs 4cs 4cs 4cs 4cs 4cs 4cs 4cs 4cs 4cs 4cs 4cs 4cs 3gm 4cs 4cs 4cs 4cs 4cs 4cs 4cs 4cs 4cs 4cs 4cs 4cs 4cs 4cs 3go 4cs 4cs
4ct 4ct 4ct 3gq 4ct 4ct 4ct 4ct 4ct 4ct 4ct 4ct 4ct 4ct 4ct 4ct 4ct 4ct 4ct 4ct 4ct 4ct 4ct 3gq 4ct 4ct 4ct 4ct 4ct 4ct 4ct 4ct 4ct 4ct 4ct 4ct 4ct 4ct 4ct 4ct
3gs 4cu 4cu 4cu 4cu 4cu 4cu 4cu 4cu 4cu 4cu 4cu 4cu 4cu 4cu 4cu 4cu 4cu 4cu 4cu 3gs 4cu 4cu 4cu 4cu 3gy 4cu 4cu 4cu 4cu 3gw 4cu 4cu 4cu 4cu 3gu 4cu 4cu 4cu 4cu
4cv 3h0 4cv 4cv 4cv 4cv 4cv 4cv 4cv 4cv 4cv 4cv 4cv 4cv 4cv 4cv 4cv 4cv 4cv 4cv 4cv 3h0 4cv 4cv 4cv 4cv 4cv 4cv 4cv 4cv 4cv 3h4 4cv 4cv 4cv 4cv 3h2 4cv 4cv 4cv
4cw 4cw 3h6 4cw 4cw 4cw 4cw 4cw 4cw 4cw 4cw 4cw 4cw 4cw 4cw 4cw 4cw 4cw 4cw 4cw 4cw 4cw 3h6 4cw 4cw 4cw 4cw 4cw 4cw 4cw 4cw 4cw 4cw 4cw 4cw 4cw 4cw 3h8 4cw 4cw
4cx 4cx 4cx 3ha 4cx 4cx 4cx 4cx 4cx 4cx 4cx 4cx 4cx 4cx 4cx 4cx 4cx 4cx 4cx 4cx 4cx 4cx 4cx 3ha 4cx 4cx 4cx 4cx 4cx 4cx 4cx 4cx 4cx 4cx 4cx 4cx 4cx 4cx 4cx 4cx
3hc 4cy 4cy 4cy 4cy 4cy 4cy 4cy 4cy 4cy 4cy 4cy 4cy 4cy 4cy 4cy 4cy 4cy 4cy 4cy 3hc 4cy 4cy 4cy 4cy 3hi 4cy 4cy 4cy 4cy 3hg 4cy 4cy 4cy 4cy 3he 4cy 4cy 4cy 4cy
3hk 3hk 3hk 3hk 3hk 3hm 3hm 3hm 3hm 3hm 3ho 3ho 3ho 3ho 3ho 3hq 3hq 3hq 3hq 3hq 3hk 3hk 3hk 3hk 3hk 3hw 3hw 3hw 3hw 3hw 3hu 3hu 3hu 3hu 3hu 3hs 3hs 3hs 3hs 3hs
3hy 3hy 3hy 3hy ? 3ie 3i8 3i0 3i0 ? 4cz 3ig 3ia 3i2 ? 4cz 3im 3ic 4cz ? 3hy 3hy 3hy 3hy ? 4cz 4cz 4cz 4cz ? 4cz 3j0 4cz 4cz ? 4cz 3is 4cz 4cz ?
3j4 3j4 3j4 3j4 ? 4d0 3jm 3je 3j6 ? 4d0 4d0 3jo 3jg ? 4d0 4d0 3jw 4d0 ? 3j4 3j4 3j4 3j4 ? 4d0 4d0 4d0 4d0 ? 4d0 4d0 4d0 4d0 ? 4d0 4d0 3k0 4d0 ?
3k6 3k6 3k6 3k6 ? 4d1 4d1 3ko 3kg ? 4d1 4d1 4d1 3kq ? 4d1 4d1 4d1 3l0 ? 3k6 3k6 3k6 3k6 ? 4d1 4d1 4d1 4d1 ? 4d1 4d1 4d1 4d1 ? 4d1 4d1 4d1 4d1 ?
3l2 3l2 3l2 3l2 ? 3la 3l4 3l4 3l4 ? 3lg 3lc 3l6 3l6 ? 3lk 3le 3l8 3l8 ? 3l2 3l2 3l2 3l2 ? 3m8 4d2 4d2 4d2 ? 3m0 4d2 4d2 4d2 ? 3ls 4d2 4d2 4d2 ?
3ma 3ma 3ma 3ma ? 3mc 3mc 3mc 3mc ? 4d3 3me 3me 3me ? 4d3 4d3 4d3 4d3 ? 3ma 3ma 3ma 3ma ? 4d3 4d3 4d3 4d3 ? 4d3 3mi 4d3 4d3 ? 4d3 3mg 4d3 4d3 ?
3mm 3mm 3mm 3mm ? 4d4 3mo 3mo 3mo ? 4d4 4d4 3mu 3mu ? 4d4 4d4 4d4 4d4 ? 3mm 3mm 3mm 3mm ? 4d4 4d4 4d4 4d4 ? 4d4 4d4 4d4 4d4 ? 4d4 4d4 3mq 4d4 ?
3my 3my 3my 3my 3my 3n6 3n6 3n6 3n6 3n6 3n8 3n8 3n8 3n8 3n8 4d5 4d5 4d5 4d5 4d5 3my 3my 3my 3my 3my 3n4 3n4 3n4 3n4 3n4 3n2 3n2 3n2 3n2 3n2 3n0 3n0 3n0 3n0 3n0
3na 3na 3na 3na ? 3nc 3nc 3nc 3nc ? 3ne 3ne 3ne 3ne ? 4d6 4d6 4d6 4d6 ? 3na 3na 3na 3na ? 3nk 4d6 4d6 4d6 ? 3ni 4d6 4d6 4d6 ? 3ng 4d6 4d6 4d6 ?
3nm 3nm 3nm 3nm ? 3no 3no 3no 3no ? 4d7 4d7 4d7 4d7 ? 4d7 4d7 4d7 4d7 ? 3nm 3nm 3nm 3nm ? 4d7 4d7 4d7 4d7 ? 4d7 3ns 4d7 4d7 ? 4d7 3nq 4d7 4d7 ?
3nw 3nw 3nw 3nw ? 4d8 3ny 3ny 3ny ? 4d8 4d8 4d8 4d8 ? 4d8 4d8 4d8 4d8 ? 3nw 3nw 3nw 3nw ? 4d8 4d8 4d8 4d8 ? 4d8 4d8 4d8 4d8 ? 4d8 4d8 3o0 4d8 ?
3o6 3o6 3o6 3o6 3o6 3oe 3oe 3oe 3oe 3oe 4d9 4d9 4d9 4d9 4d9 4d9 4d9 4d9 4d9 4d9 3o6 3o6 3o6 3o6 3o6 3oc 3oc 3oc 3oc 3oc 3oa 3oa 3oa 3oa 3oa 3o8 3o8 3o8 3o8 3o8
3og 3og 3og 3og ? 3oi 3oi 3oi 3oi ? 4da 4da 4da 4da ? 4da 4da 4da 4da ? 3og 3og 3og 3og ? 3oo 4da 4da 4da ? 3om 4da 4da 4da ? 3ok 4da 4da 4da ?
3oq 3oq 3oq 3oq ? 3os 3os 3os 3os ? 4db 4db 4db 4db ? 4db 4db 4db 4db ? 3oq 3oq 3oq 3oq ? 4db 4db 4db 4db ? 4db 3ow 4db 4db ? 4db 3ou 4db 4db ?
3p0 3p0 3p0 3p0 ? 4dc 3p2 3p2 3p2 ? 4dc 4dc 4dc 4dc ? 4dc 4dc 4dc 4dc ? 3p0 3p0 3p0 3p0 ? 4dc 4dc 4dc 4dc ? 4dc 4dc 4dc 4dc ? 4dc 4dc 3p4 4dc ?
3pa 3pa 3pa 3pa 3pa 3pi 3pi 3pi 3pi 3pi 4dd 4dd 4dd 4dd 4dd 4dd 4dd 4dd 4dd 4dd 3pa 3pa 3pa 3pa 3pa 3pg 3pg 3pg 3pg 3pg 3pe 3pe 3pe 3pe 3pe 3pc 3pc 3pc 3pc 3pc
3pk 3pk 3pk 3pk ? 3pm 3pm 3pm 3pm ? 4de 4de 4de 4de ? 4de 4de 4de 4de ? 3pk 3pk 3pk 3pk ? 3ps 4de 4de 4de ? 3pq 4de 4de 4de ? 3po 4de 4de 4de ?
3pu 3pu 3pu 3pu ? 4df 4df 4df 4df ? 4df 4df 4df 4df ? 4df 4df 4df 4df ? 3pu 3pu 3pu 3pu ? 4df 4df 4df 4df ? 4df 3py 4df 4df ? 4df 3pw 4df 4df ?
3q2 3q2 3q2 3q2 ? 4dg 4dg 4dg 4dg ? 4dg 4dg 4dg 4dg ? 4dg 4dg 4dg 4dg ? 3q2 3q2 3q2 3q2 ? 4dg 4dg 4dg 4dg ? 4dg 4dg 4dg 4dg ? 4dg 4dg 3q4 4dg ?
3qa 3qa 3qa 3qa 3qa 4dh 4dh 4dh 4dh 4dh 4dh 4dh 4dh 4dh 4dh 4dh 4dh 4dh 4dh 4dh 3qa 3qa 3qa 3qa 3qa 3qg 3qg 3qg 3qg 3qg 3qe 3qe 3qe 3qe 3qe 3qc 3qc 3qc 3qc 3qc
3qi 3qi 3qi 3qi ? 4di 4di 4di 4di ? 4di 4di 4di 4di ? 4di 4di 4di 4di ? 3qi 3qi 3qi 3qi ? 3qo 4di 4di 4di ? 3qm 4di 4di 4di ? 3qk 4di 4di 4di ?
3qq 3qq 3qq 3qq ? 4dj 4dj 4dj 4dj ? 4dj 4dj 4dj 4dj ? 4dj 4dj 4dj 4dj ? 3qq 3qq 3qq 3qq ? 4dj 4dj 4dj 4dj ? 4dj 3qu 4dj 4dj ? 4dj 3qs 4dj 4dj ?
3qy 3qy 3qy 3qy ? 4dk 4dk 4dk 4dk ? 4dk 4dk 4dk 4dk ? 4dk 4dk 4dk 4dk ? 3qy 3qy 3qy 3qy ? 4dk 4dk 4dk 4dk ? 4dk 4dk 4dk 4dk ? 4dk 4dk 3r0 4dk ?
3r6 3r6 3r6 3r6 3r6 4dl 4dl 4dl 4dl 4dl 4dl 4dl 4dl 4dl 4dl 4dl 4dl 4dl 4dl 4dl 3r6 3r6 3r6 3r6 3r6 3rc 3rc 3rc 3rc 3rc 3ra 3ra 3ra 3ra 3ra 3r8 3r8 3r8 3r8 3r8
3re 3re 3re 3re ? 4dm 4dm 4dm 4dm ? 4dm 4dm 4dm 4dm ? 4dm 4dm 4dm 4dm ? 3re 3re 3re 3re ? 3rk 4dm 4dm 4dm ? 3ri 4dm 4dm 4dm ? 3rg 4dm 4dm 4dm ?
3rm 3rm 3rm 3rm ? 4dn 4dn 4dn 4dn ? 4dn 4dn 4dn 4dn ? 4dn 4dn 4dn 4dn ? 3rm 3rm 3rm 3rm ? 4dn 4dn 4dn 4dn ? 4dn 3rq 4dn 4dn ? 4dn 3ro 4dn 4dn ?
3ru 3ru 3ru 3ru ? 4do 4do 4do 4do ? 4do 4do 4do 4do ? 4do 4do 4do 4do ? 3ru 3ru 3ru 3ru ? 4do 4do 4do 4do ? 4do 4do 4do 4do ? 4do 4do 3rw 4do ?
3s2 3s2 3s2 3s2 3s2 4dp 4dp 4dp 4dp 4dp 4dp 4dp 4dp 4dp 4dp 4dp 4dp 4dp 4dp 4dp 3s2 3s2 3s2 3s2 3s2 3s8 3s8 3s8 3s8 3s8 3s6 3s6 3s6 3s6 3s6 3s4 3s4 3s4 3s4 3s4
3sa 3sa 3sa 3sa ? 4dq 4dq 4dq 4dq ? 4dq 4dq 4dq 4dq ? 4dq 4dq 4dq 4dq ? 3sa 3sa 3sa 3sa ? 3sg 4dq 4dq 4dq ? 3se 4dq 4dq 4dq ? 3sc 4dq 4dq 4dq ?
3si 3si 3si 3si ? 4dr 4dr 4dr 4dr ? 4dr 4dr 4dr 4dr ? 4dr 4dr 4dr 4dr ? 3si 3si 3si 3si ? 4dr 4dr 4dr 4dr ? 4dr 3sm 4dr 4dr ? 4dr 3sk 4dr 4dr ?
3sq 3sq 3sq 3sq ? 4ds 4ds 4ds 4ds ? 4ds 4ds 4ds 4ds ? 4ds 4ds 4ds 4ds ? 3sq 3sq 3sq 3sq ? 4ds 4ds 4ds 4ds ? 4ds 4ds 4ds 4ds ? 4ds 4ds 3ss 4ds ?
3sy 3sy 3sy 3sy 3sy 4dt 4dt 4dt 4dt 4dt 4dt 4dt 4dt 4dt 4dt 4dt 4dt 4dt 4dt 4dt 3sy 3sy 3sy 3sy 3sy 3t4 3t4 3t4 3t4 3t4 3t2 3t2 3t2 3t2 3t2 3t0 3t0 3t0 3t0 3t0
3t6 3t6 3t6 3t6 ? 4du 4du 4du 4du ? 4du 4du 4du 4du ? 4du 4du 4du 4du ? 3t6 3t6 3t6 3t6 ? 3tc 4du 4du 4du ? 3ta 4du 4du 4du ? 3t8 4du 4du 4du ?
3te 3te 3te 3te 3te 3tg 3tg 3tg 3tg 3tg 3ti 3ti 3ti 3ti 3ti 4dv 4dv 4dv 4dv 4dv 3te 3te 3te 3te 3te 3to 3to 3to 3to 3to 3tm 3tm 3tm 3tm 3tm 3tk 3tk 3tk 3tk 3tk
3tq 3tq 3tq 3tq 3tq 3ts 3ts 3ts 3ts 3ts 3tu 3tu 3tu 3tu 3tu 4dw 4dw 4dw 4dw 4dw 3tq 3tq 3tq 3tq 3tq 3u0 3u0 3u0 3u0 3u0 3ty 3ty 3ty 3ty 3ty 3tw 3tw 3tw 3tw 3tw
4en 4en 4en 4en 4en 4et 4et 4et 4et 4et 4ez 4ez 4ez 4ez 4ez 4dv 4dv 4dv 4dv 4dv 4en 4en 4en 4en 4en 4e5 4e5 4e5 4e5 4e5 4eb 4eb 4eb 4eb 4eb 4eh 4eh 4eh 4eh 4eh
4eo 4eo 4eo 4eo 4eo 4eu 4eu 4eu 4eu 4eu 4f0 4f0 4f0 4f0 4f0 4dw 4dw 4dw 4dw 4dw 4eo 4eo 4eo 4eo 4eo 4e6 4e6 4e6 4e6 4e6 4ec 4ec 4ec 4ec 4ec 4ei 4ei 4ei 4ei 4ei
3ue 3ue 3ue 3ue 3ue 3ug 3ug 3ug 3ug 3ug 3ui 3ui 3ui 3ui 3ui 4dx 4dx 4dx 4dx 4dx 3ue 3ue 3ue 3ue 3ue 3uo 3uo 3uo 3uo 3uo 3um 3um 3um 3um 3um 3uk 3uk 3uk 3uk 3uk
3uq 3uq 3uq 3uq 3uq 3us 3us 3us 3us 3us 3uu 3uu 3uu 3uu 3uu 4dy 4dy 4dy 4dy 4dy 3uq 3uq 3uq 3uq 3uq 3v0 3v0 3v0 3v0 3v0 3uy 3uy 3uy 3uy 3uy 3uw 3uw 3uw 3uw 3uw
3v2 3v2 3v2 3v2 3v2 3v4 3v4 3v4 3v4 3v4 3v6 3v6 3v6 3v6 3v6 4dz 4dz 4dz 4dz 4dz 3v2 3v2 3v2 3v2 3v2 3vc 3vc 3vc 3vc 3vc 3va 3va 3va 3va 3va 3v8 3v8 3v8 3v8 3v8
3ve 3ve 3ve 3ve 3ve 3vg 3vg 3vg 3vg 3vg 3vi 3vi 3vi 3vi 3vi 4e0 4e0 4e0 4e0 4e0 3ve 3ve 3ve 3ve 3ve 3vo 3vo 3vo 3vo 3vo 3vm 3vm 3vm 3vm 3vm 3vk 3vk 3vk 3vk 3vk
3vu 3vq 3vs 4e1 4e1 3w0 3vw 3vy 4e1 4e1 3w6 3w2 3w4 4e1 4e1 3wc 3w8 3wa 4e1 4e1 3vu 3vq 3vs 4e1 4e1 3wo 4e1 4e1 4e1 4e1 3wm 3wk 4e1 4e1 4e1 3wi 3we 3wg 4e1 4e1
3wq 3wq 3wq 3wq 3wq 3ws 3ws 3ws 3ws 3ws 3wu 3wu 3wu 3wu 3wu 4a3 4a3 4a3 4a3 4a3 3wq 3wq 3wq 3wq 3wq 3x0 3x0 3x0 3x0 3x0 3wy 3wy 3wy 3wy 3wy 3ww 3ww 3ww 3ww 3ww
3x2 3x2 3x2 3x2 3x2 3x4 3x4 3x4 3x4 3x4 3x6 3x6 3x6 3x6 3x6 4a4 4a4 4a4 4a4 4a4 3x2 3x2 3x2 3x2 3x2 3xc 3xc 3xc 3xc 3xc 3xa 3xa 3xa 3xa 3xa 3x8 3x8 3x8 3x8 3x8
3xe 3xe 3xe 3xe 3xe 3xg 3xg 3xg 3xg 3xg 3xi 3xi 3xi 3xi 3xi 4a5 4a5 4a5 4a5 4a5 3xe 3xe 3xe 3xe 3xe 3xo 3xo 3xo 3xo 3xo 3xm 3xm 3xm 3xm 3xm 3xk 3xk 3xk 3xk 3xk`;

export const vectorOpcodes: string = `14533 0
14534 0
14535 0
14536 1
14537 2
14538 2
14543 3
14545 4
14546 4
15184 5
15185 5
15187 5
15188 5
15189 5
15190 5
15234 6
15235 7
15236 8
15237 9
15238 10
15239 11
15240 12
15241 13
15242 14
15243 15
15244 16
15245 17
15246 18
15247 19
15248 20
15249 21
15250 22
15251 23
15252 24
15253 25
15254 26
15255 27
15256 28
15257 29
15258 30
15259 31
15260 32
15261 33
15262 34
15263 35
15264 36
15265 36
15266 37
15271 38
15272 39
15273 38
15274 39
15275 38
15276 39
15277 38
15278 39
15500 40
15501 41
15502 40
15503 41
15504 42
15505 43
15506 44
15507 45
15508 46
15509 47
15510 48
15511 48
15512 48
15513 48
15514 48
15515 48
15516 48
15517 48
15518 49
15519 50
15520 51
15521 52
15522 53
15523 45
15524 46
15525 47
15526 40
15527 41
15528 40
15529 41
15530 54
15531 55
15532 56
15533 57
15534 56
15535 57
15536 58
15537 59
15538 60
15539 61
15540 62
15541 63
15542 64
15543 63
15544 64
15545 65
15546 66
15547 67
15548 68
15549 68
15550 69
15551 69
15552 69
15553 69
15554 70
15555 71
15556 72
15557 73
15558 74
15559 73
15560 74
15561 75
15562 76
15563 77
15564 75
15565 76
15566 73
15567 74
15568 73
15569 74
15570 78
15571 79
15574 80
15575 81
15576 82
15577 83
15578 84
15579 85
15580 85
15581 84
15582 86
15583 86
15584 83
15585 86
15586 86
15587 73
15588 74
15589 73
15590 74
15591 73
15592 74
15593 73
15594 74
15595 70
15596 87
15597 88
15598 88
15599 89
15600 90
15601 87
15602 65
15603 91
15604 92
15605 91
15606 92
15607 91
15608 92
15609 93
15610 93
15611 94
15612 65
15613 66
15614 95
15615 96
15616 97
15617 98
15618 99
15619 100
15620 101
15621 101
15622 102
15623 102
15624 102
15625 102
15626 103
15627 104
15628 105
15629 104
15630 105
15631 104
15632 106
15633 107
15634 105
15635 104
15636 105
15637 104
15638 108
15639 109
15640 95
15641 96
15642 97
15643 98
15645 110
15647 111
15648 112
15649 113
15666 114
15667 115
15668 116
15669 117
15670 118
15671 119
15672 120
15673 121
15674 122
15675 123
15676 124
15677 125
15678 126
15679 127
15680 128
15681 129
15682 130
15683 131
15684 132
15685 133
15686 134
15687 135
15688 136
15689 137
15690 138
15691 139
15692 140
15693 141
15694 142
15695 143
15696 144
15697 145
15698 146
15699 147
15700 148
15701 149
15702 150
15703 151
15704 152
15705 153
15706 154
15707 155
15708 156
15709 157
15710 158
15711 159
15712 160
15713 161
15714 162
15715 163
15716 164
15717 165
15718 166
15719 167
15720 168
15721 169
15722 170
15723 171
15724 172
15725 173
15726 174
15727 175
15728 176
15729 177
15730 178
15731 179
15732 180
15733 181
15734 182
15735 183
15736 184
15737 185
15738 186
15739 187
15740 188
15741 189
15742 190
15743 191
15744 192
15745 193
15746 194
15747 195
15748 196
15749 197
15750 198
15751 199
15752 200
15753 201
15754 202
15755 203
15756 204
15757 205
15758 206
15759 207
15760 208
15761 209
15762 210
15763 211
15764 212
15765 213
15766 214
15767 215
15768 216
15769 217
15770 218
15771 219
15772 220
15773 221
15774 222
15775 223
15776 224
15777 225
15778 226
15779 227
15780 228
15781 229
15782 230
15783 231
15784 232
15785 233
15786 234
15787 235
15788 236
15789 237
15790 238
15791 239
15792 240
15793 241
15794 242
15795 243
15796 244
15797 245
15798 246
15799 247
15800 248
15801 249
15802 250
15803 251
15804 252
15805 253
15806 254
15807 255
15808 256
15809 257
15810 258
15811 259
15812 260
15813 261
15814 262
15815 263
15816 264
15817 265
15818 266
15819 267
15820 268
15821 269
15822 270
15823 271
15824 272
15825 273
15826 274
15827 275
15828 276
15829 277
15830 278
15831 279
15832 280
15833 281
15834 282
15835 275
15836 276
15837 283
15838 283
15839 284
15840 285
15841 284
15842 285
15843 286
15844 287
15845 288
15846 289
15847 290
15848 289
15849 289
15850 289
15851 290
15852 289
15853 290
15854 289
15855 290
15856 284
15857 285
15858 284
15859 285
15860 283
15861 283
15862 283
15863 283
15864 279
15865 280
15866 281
15867 282
15868 291
15869 292
15870 293
15871 294
15872 292
15873 294
15874 292
15875 294
15876 291
15877 292
15878 293
15879 294
15880 292
15881 293
15882 294
15883 293
15884 294
15885 293
15886 294
15887 292
15888 293
15889 294
15890 291
15891 295
15892 296
15893 295
15894 296
15895 295
15896 296
15897 295
15898 296
15904 297
15905 298
15906 299
15908 283
15909 283
15910 300
15911 301
15912 302
15913 300
15914 301
15915 302
15916 275
15917 276
15918 275
15919 276
15920 303
15921 304
15922 305
15923 303
15924 304
15925 305
15926 45
15927 46
15928 47
15929 306
15930 307
15932 306
15933 307
15934 306
15935 307
15936 308
15937 309
15938 309
15939 309
15940 309
15941 308
15942 308
15943 308
15944 63
15945 64
15946 63
15947 64
15948 310
15949 311
15950 312
15951 313
15952 314
15953 315
15954 316
15955 317
15956 315
15957 316
15958 45
15959 47
15964 318
15965 319
15966 320
15967 318
15968 319
15969 320
15970 43
15971 44
15972 321
15973 322
15974 323
15975 324
15979 325
15980 326
15981 327
15982 328
15983 329
15984 330
15985 331
15986 331
15987 332
15988 333
15989 332
15990 334
15991 335
15992 336
15993 337
15994 338
15995 339
15996 340
15997 341
15998 341
15999 342
16000 343
16001 344
16002 345
16003 346
16004 347
16005 348
16006 349
16007 350
16008 351
16009 352
16010 353
16011 354
16012 355
16013 356
16014 357
16015 358
16016 359
16017 360
16018 361
16019 362
16020 363
16021 364
16022 365
16023 366
16024 367
16025 368
16026 369
16027 370
16028 371
16029 372
16030 373
16031 374
16032 375
16033 376
16034 335
16035 336
16036 337
16037 335
16038 336
16039 337
16040 377
16041 378
16042 379
16043 380
16044 381
16045 382
16046 383
16047 384
16048 385
16049 386
16050 387
16051 388
16052 389
16053 390
16054 391
16055 392
16056 393
16057 394
16058 395
16059 396
16060 397
16061 398
16062 399
16063 400
16064 401
16065 402
16066 403
16067 404
16068 405
16069 406
16070 407
16071 408
16072 409
16073 410
16074 411
16075 409
16076 410
16077 411
16078 412
16079 413
16080 414
16081 415
16082 416
16083 417
16084 418
16085 419
16086 420
16087 421
16088 422
16089 423
16090 424
16091 425
16092 426
16093 427
16094 428
16095 429
16096 430
16097 431
16098 432
16099 433
16100 434
16101 435
16102 436
16103 437
16104 438
16105 439
16106 440
16107 320
16108 440
16109 320
16110 46
16111 47
16112 441
16113 442
16114 443
16115 444
16116 445
16117 446
16118 447
16119 448
16120 449
16121 450
16122 451
16123 452
16124 453
16125 454
16126 455
16127 456
16128 457
16129 458
16130 459
16131 460
16132 461
16133 462
16134 463
16135 464
16136 465
16137 466
16138 467
16139 468
16140 469
16141 470
16142 471
16143 472
16146 473
16147 474
16148 475
16149 476
16150 473
16151 474
16152 475
16153 476
16154 477
16155 478
16156 478
16157 477
16158 478
16159 477
16160 478
16161 479
16162 480
16163 479
16164 480
16165 479
16166 480
16167 481
16168 481
16169 482
16170 483
16171 484
16172 473
16173 474
16174 475
16175 476
16176 473
16177 474
16178 475
16179 476
16180 45
16181 46
16182 47
16183 325
16184 326
16185 327`;

export const floatConstants: string[] = ["-1.0","min","1.52587890625e-05","3.0517578125e-05","0.00390625","0.0078125","0.0625","0.125","0.25","0.3125","0.375","0.4375","0.5","0.625","0.75","0.875","1.0","1.25","1.5","1.75","2.0","2.5","3.0","4.0","8.0","16.0","128.0","256.0","32768.0","65536.0","inf","nan"];
export const maskRegister: number = 28;
/** Each extension, with those that it implies. */
export const extensions: Record<string, string[]> = {"a":["zaamo","zalrsc"],"b":["zba","zbb","zbs"],"c":["zca"],"d":["f"],"e":[],"experimental-p":[],"experimental-smpmpmt":[],"experimental-svukte":[],"experimental-xrivosvisni":[],"experimental-xrivosvizip":[],"experimental-xsfmclic":[],"experimental-xsfsclic":[],"experimental-zibi":[],"experimental-zicfilp":["zicsr"],"experimental-zicfiss":["zicsr","zimop"],"experimental-zvbc32e":["zve32x"],"experimental-zvfbfa":["zfbfmin","zve32f"],"experimental-zvfofp8min":["zve32f"],"experimental-zvkgs":["zvkg"],"experimental-zvqdotq":["zve32x"],"f":["zicsr"],"h":[],"i":[],"m":["zmmul"],"q":["d"],"sdext":[],"sdtrig":[],"sha":["h","shcounterenw","shgatpa","shtvala","shvsatpa","shvstvala","shvstvecd","ssstateen"],"shcounterenw":[],"shgatpa":[],"shlcofideleg":[],"shtvala":[],"shvsatpa":[],"shvstvala":[],"shvstvecd":[],"smaia":[],"smcdeleg":[],"smcntrpmf":[],"smcsrind":[],"smctr":["sscsrind"],"smdbltrp":["zicsr"],"smepmp":[],"smmpm":[],"smnpm":[],"smrnmi":[],"smstateen":[],"ssaia":[],"ssccfg":[],"ssccptr":[],"sscofpmf":[],"sscounterenw":[],"sscsrind":[],"ssctr":["sscsrind"],"ssdbltrp":["zicsr"],"ssnpm":[],"sspm":[],"ssqosid":[],"ssstateen":[],"ssstrict":[],"sstc":[],"sstvala":[],"sstvecd":[],"ssu64xl":[],"supm":[],"svade":[],"svadu":[],"svbare":[],"svinval":[],"svnapot":[],"svpbmt":[],"svvptc":[],"v":["zve64d","zvl128b"],"xandesbfhcvt":["f"],"xandesperf":[],"xandesvbfhcvt":["zve32f"],"xandesvdot":["zve32x"],"xandesvpackfph":["f"],"xandesvsinth":["zve32x"],"xandesvsintload":["zve32x"],"xcvalu":[],"xcvbi":[],"xcvbitmanip":[],"xcvelw":[],"xcvmac":[],"xcvmem":[],"xcvsimd":[],"xmipscbop":[],"xmipscmov":[],"xmipsexectl":[],"xmipslsp":[],"xqccmp":["zca"],"xqci":["xqcia","xqciac","xqcibi","xqcibm","xqcicli","xqcicm","xqcics","xqcicsr","xqciint","xqciio","xqcilb","xqcili","xqcilia","xqcilo","xqcilsm","xqcisim","xqcisls","xqcisync"],"xqcia":[],"xqciac":["zca"],"xqcibi":["zca"],"xqcibm":["zca"],"xqcicli":[],"xqcicm":["zca"],"xqcics":[],"xqcicsr":[],"xqciint":["zca"],"xqciio":[],"xqcilb":["zca"],"xqcili":["zca"],"xqcilia":["zca"],"xqcilo":["zca"],"xqcilsm":[],"xqcisim":["zca"],"xqcisls":[],"xqcisync":["zca"],"xsfcease":[],"xsfmm128t":["xsfmmbase","zvl512b"],"xsfmm16t":["xsfmmbase","zvl64b"],"xsfmm32a16f":["xsfmmbase","zve32f"],"xsfmm32a32f":["xsfmmbase","zve32f"],"xsfmm32a8f":["xsfmmbase","zve32f"],"xsfmm32a8i":["xsfmmbase"],"xsfmm32t":["xsfmmbase","zvl128b"],"xsfmm64a64f":["xsfmmbase","zve64d"],"xsfmm64t":["xsfmmbase","zvl256b"],"xsfmmbase":["zve32x"],"xsfvcp":["zve32x"],"xsfvfbfexp16e":[],"xsfvfexp16e":["zvfh"],"xsfvfexp32e":["zve32f"],"xsfvfexpa":["zve32f"],"xsfvfexpa64e":["xsfvfexpa","zve64d"],"xsfvfnrclipxfqf":["zve32f"],"xsfvfwmaccqqq":["zvfbfmin","zvl128b"],"xsfvqmaccdod":["zve32x","zvl128b"],"xsfvqmaccqoq":["zve32x","zvl256b"],"xsifivecdiscarddlone":[],"xsifivecflushdlone":[],"xsmtvdot":["zve32f"],"xtheadba":[],"xtheadbb":[],"xtheadbs":[],"xtheadcmo":[],"xtheadcondmov":[],"xtheadfmemidx":[],"xtheadmac":[],"xtheadmemidx":[],"xtheadmempair":[],"xtheadsync":[],"xtheadvdot":["v"],"xventanacondops":[],"xwchc":["zca"],"za128rs":[],"za64rs":[],"zaamo":[],"zabha":["zaamo"],"zacas":["zaamo"],"zalasr":[],"zalrsc":[],"zama16b":[],"zawrs":[],"zba":[],"zbb":[],"zbc":[],"zbkb":[],"zbkc":[],"zbkx":[],"zbs":[],"zca":[],"zcb":["zca"],"zcd":["d","zca"],"zce":["zca","zcb","zcmp","zcmt"],"zcf":["f","zca"],"zclsd":["zca","zilsd"],"zcmop":["zca"],"zcmp":["zca"],"zcmt":["zca","zicsr"],"zdinx":["zfinx"],"zfa":["f"],"zfbfmin":["f"],"zfh":["zfhmin"],"zfhmin":["f"],"zfinx":["zicsr"],"zhinx":["zhinxmin"],"zhinxmin":["zfinx"],"zic64b":[],"zicbom":[],"zicbop":[],"zicboz":[],"ziccamoa":[],"ziccamoc":[],"ziccif":[],"zicclsm":[],"ziccrse":[],"zicntr":["zicsr"],"zicond":[],"zicsr":[],"zifencei":[],"zihintntl":[],"zihintpause":[],"zihpm":["zicsr"],"zilsd":[],"zimop":[],"zk":["zkn","zkr","zkt"],"zkn":["zbkb","zbkc","zbkx","zknd","zkne","zknh"],"zknd":[],"zkne":[],"zknh":[],"zkr":[],"zks":["zbkb","zbkc","zbkx","zksed","zksh"],"zksed":[],"zksh":[],"zkt":[],"zmmul":[],"ztso":[],"zvbb":["zvkb"],"zvbc":["zve64x"],"zve32f":["f","zve32x"],"zve32x":["zicsr","zvl32b"],"zve64d":["d","zve64f"],"zve64f":["zve32f","zve64x"],"zve64x":["zve32x","zvl64b"],"zvfbfmin":["zve32f"],"zvfbfwma":["zfbfmin","zvfbfmin"],"zvfh":["zfhmin","zvfhmin"],"zvfhmin":["zve32f"],"zvkb":["zve32x"],"zvkg":["zve32x"],"zvkn":["zvkb","zvkned","zvknhb","zvkt"],"zvknc":["zvbc","zvkn"],"zvkned":["zve32x"],"zvkng":["zvkg","zvkn"],"zvknha":["zve32x"],"zvknhb":["zve64x"],"zvks":["zvkb","zvksed","zvksh","zvkt"],"zvksc":["zvbc","zvks"],"zvksed":["zve32x"],"zvksg":["zvkg","zvks"],"zvksh":["zve32x"],"zvkt":[],"zvl1024b":["zvl512b"],"zvl128b":["zvl64b"],"zvl16384b":["zvl8192b"],"zvl2048b":["zvl1024b"],"zvl256b":["zvl128b"],"zvl32768b":["zvl16384b"],"zvl32b":[],"zvl4096b":["zvl2048b"],"zvl512b":["zvl256b"],"zvl64b":["zvl32b"],"zvl65536b":["zvl32768b"],"zvl8192b":["zvl4096b"]};
