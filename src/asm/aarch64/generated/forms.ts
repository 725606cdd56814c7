// Generated from LLVM 22 by `npm run tables`. Do not edit.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception (see LICENSE-LLVM)
export const OPCODES_BY_HEAD: string = `abs 19o,19p,19q,19r,19s,19t,19u,19v,19w,19x,19y,19z,1a0,1a1,1a2,1a3,1a4,1a5
adc 1ac,1ad
adclb 1a6,1a7
adclt 1a8,1a9
adcs 1aa,1ab
add 1c0,1c1,1c2,1c3,1c4,1c5,1c6,1c7,1c8,1c9,1ca,1cb,1cc,1cd,1ce,1cf,1cg,1ch,1ci,1cj,1ck,1cl,1cm,1cn,1co,1cp,1cq,1cr,1cs,1ct,1cu,1cv,1cx,1cy,1cz,1d0,1d2,1d3,1d4,1d5,1d6,1d7,1d8,1d9,1da,1db,1dc
addg 1ae
addha 1af,1ag
addhn 1an,1ap,1as
addhn2 1ao,1aq,1ar
addhnb 1ah,1ai,1aj
addhnt 1ak,1al,1am
addp 1av,1aw,1ax,1ay,1az,1b0,1b1,1b2,1b3,1b4,1b5,1b6
addpl 1at
addpt 1au,1cw,1d1
addqp 1b7,1b8,1b9,1ba
addqv 1bb,1bc,1bd,1be
adds 1bl,1bm,1bn,1bo,1bp,1bq,1br
addspl 1bf
addsubp 1bg,1bh,1bi,1bj
addsvl 1bk
addv 1bv,1bw,1bx,1by,1bz
addva 1bs,1bt
addvl 1bu
adr 1dd,1df,1dg,1dh,1di,1dj,1dk,1dl,1dm,1dn,1do,1dp,1dq,1dr,1ds,1dt,1du
adrp 1de
aesd 1dx,1dy,1dz,1e0
aesdimc 1dv,1dw
aese 1e3,1e4,1e5,1e6
aesemc 1e1,1e2
aesimc 1e7,1e8
aesmc 1e9,1ea
and 1eo,1ep,1eq,1er,1es,1et,1eu,1ev,1ew,1ex,1ey,1ez,1f0
andqv 1eb,1ec,1ed,1ee
ands 1ef,1eg,1eh,1ei,1ej
andv 1ek,1el,1em,1en
apas 1f1
asr 1fa,1fb,1fc,1fd,1fe,1ff,1fg,1fh,1fi,1fj,1fk,1fl,1fm,1fn,1fo,1fp,1fq,1fr,1fs,1ft
asrd 1f2,1f3,1f4,1f5
asrr 1f6,1f7,1f8,1f9
at 62c
autda 1fu
autdb 1fv
autdza 1fw
autdzb 1fx
autia 1fy
autia1716 1fz
autia171615 1g0
autiasp 1g1
autiasppc 1g2
autiasppcr 1g3
autiaz 1g4
autib 1g5
autib1716 1g6
autib171615 1g7
autibsp 1g8
autibsppc 1g9
autibsppcr 1ga
autibz 1gb
autiza 1gc
autizb 1gd
axflag 1ge
b 1gf,1mj
bc 1gi
bcax 1gg,1gh
bdep 1gj,1gk,1gl,1gm
bext 1gn,1go,1gp,1gq
bf1cvt 1gx,1gy
bf1cvtl 1gt,1gw
bf1cvtl2 1gu
bf1cvtlt 1gv
bf2cvt 1h3,1h4
bf2cvtl 1gz,1h2
bf2cvtl2 1h0
bf2cvtlt 1h1
bfadd 1h5,1h6,1h7,1h8
bfclamp 1h9,1ha,1hb
bfcvt 1hc,1hj,1hk,1hl,1hm
bfcvtn 1hd,1hh,1hi
bfcvtn2 1he
bfcvtnt 1hf,1hg
bfdot 1gr,1gs,1hn,1ho,1hp,1hq,1hr,1hs,1ht,1hu,1hv,1hw
bfm 1kj,1kk
bfmax 1i2,1i3,1i4,1i5,1i6
bfmaxnm 1hx,1hy,1hz,1i0,1i1
bfmin 1ic,1id,1ie,1if,1ig
bfminnm 1i7,1i8,1i9,1ia,1ib
bfmla 1ix,1iy,1iz,1j0,1j1,1j2,1j3,1j4
bfmlal 1ip,1iq,1ir,1is,1it,1iu,1iv,1iw
bfmlalb 1ih,1ii,1ij,1ik
bfmlalt 1il,1im,1in,1io
bfmls 1jh,1ji,1jj,1jk,1jl,1jm,1jn,1jo
bfmlsl 1j9,1ja,1jb,1jc,1jd,1je,1jf,1jg
bfmlslb 1j5,1j6
bfmlslt 1j7,1j8
bfmmla 1jp,1jq,1jr
bfmop4a 1js,1jt,1ju,1jv,1jw,1jx,1jy,1jz
bfmop4s 1k0,1k1,1k2,1k3,1k4,1k5,1k6,1k7
bfmopa 1k8,1k9
bfmops 1ka,1kb
bfmul 1kc,1kd,1ke,1kf,1kg,1kh,1ki
bfscale 1kl,1km,1kn,1ko,1kp
bfsub 1kq,1kr,1ks,1kt
bftmopa 1ku,1kv
bfvdot 1kw
bgrp 1kx,1ky,1kz,1l0
bic 1l4,1l5,1l6,1l7,1l8,1l9,1la,1lb,1lc,1ld,1le,1lf,1lg,1lh
bics 1l1,1l2,1l3
bif 1li,1lj
bit 1lk,1ll
bl 1lm
blr 1ln
blraa 1lo
blraaz 1lp
blrab 1lq
blrabz 1lr
bmopa 1ls
bmops 1lt
br 1lu
braa 1lv
braaz 1lw
brab 1lx
brabz 1ly
brb 1lz,1m0
brk 1m1
brka 1m3,1m4
brkas 1m2
brkb 1m6,1m7
brkbs 1m5
brkn 1m9
brkns 1m8
brkpa 1mb
brkpas 1ma
brkpb 1md
brkpbs 1mc
bsl 1mg,1mh,1mi
bsl1n 1me
bsl2n 1mf
bti 3bx
cadd 1mk,1ml,1mm,1mn
cas 1ni,1nj
casa 1mw,1mx
casab 1mo
casah 1mp
casal 1mt,1mu
casalb 1mq
casalh 1mr
casalt 1ms
casat 1mv
casb 1my
cash 1mz
casl 1n3,1n4
caslb 1n0
caslh 1n1
caslt 1n2
casp 1nf,1ng
caspa 1n9,1na
caspal 1n6,1n7
caspalt 1n5
caspat 1n8
caspl 1nc,1nd
casplt 1nb
caspt 1ne
cast 1nh
cbbeq 1nk
cbbge 1nl
cbbgt 1nm
cbbhi 1nn
cbbhs 1no
cbbne 1np
cbeq 1nq,1nr,1ns,1nt
cbge 1nu,1nv
cbgt 1nw,1nx,1ny,1nz
cbheq 1o0
cbhge 1o1
cbhgt 1o2
cbhhi 1o3
cbhhs 1o4
cbhi 1o5,1o6,1o7,1o8
cbhne 1o9
cbhs 1oa,1ob
cblo 1oc,1od
cblt 1oe,1of
cbne 1og,1oh,1oi,1oj
cbnz 1ok,1ol
cbz 1om,1on
ccmn 1oo,1op,1oq,1or
ccmp 1os,1ot,1ou,1ov
cdot 1ow,1ox,1oy,1oz
cfinv 1p0
cfp 62c
chkfeat 1p1
cinc 209,20a
cinv 20b,20c
clasta 1p2,1p3,1p4,1p5,1p6,1p7,1p8,1p9,1pa,1pb,1pc,1pd
clastb 1pe,1pf,1pg,1ph,1pi,1pj,1pk,1pl,1pm,1pn,1po,1pp
clrbhb 3bx
clrex 1pq
cls 1pr,1ps,1pt,1pu,1pv,1pw,1px,1py,1pz,1q0,1q1,1q2,1q3,1q4,1q5,1q6
clz 1q7,1q8,1q9,1qa,1qb,1qc,1qd,1qe,1qf,1qg,1qh,1qi,1qj,1qk,1ql,1qm
cmeq 1qn,1qo,1qp,1qq,1qr,1qs,1qt,1qu,1qv,1qw,1qx,1qy,1qz,1r0,1r1,1r2
cmge 1r3,1r4,1r5,1r6,1r7,1r8,1r9,1ra,1rb,1rc,1rd,1re,1rf,1rg,1rh,1ri
cmgt 1rj,1rk,1rl,1rm,1rn,1ro,1rp,1rq,1rr,1rs,1rt,1ru,1rv,1rw,1rx,1ry
cmhi 1rz,1s0,1s1,1s2,1s3,1s4,1s5,1s6
cmhs 1s7,1s8,1s9,1sa,1sb,1sc,1sd,1se
cmla 1sf,1sg,1sh,1si,1sj,1sk
cmle 1sl,1sm,1sn,1so,1sp,1sq,1sr,1ss
cmlt 1st,1su,1sv,1sw,1sx,1sy,1sz,1t0
cmn 1bl,1bm,1bn,1bo,1bp,1bq,1br
cmp 5y0,5y1,5y2,5y3,5y4,5y5,5y6
cmpeq 1t1,1t2,1t3,1t4,1t5,1t6,1t7,1t8,1t9,1ta,1tb
cmpge 1tc,1td,1te,1tf,1tg,1th,1ti,1tj,1tk,1tl,1tm
cmpgt 1tn,1to,1tp,1tq,1tr,1ts,1tt,1tu,1tv,1tw,1tx
cmphi 1ty,1tz,1u0,1u1,1u2,1u3,1u4,1u5,1u6,1u7,1u8
cmphs 1u9,1ua,1ub,1uc,1ud,1ue,1uf,1ug,1uh,1ui,1uj
cmple 1uk,1ul,1um,1un,1uo,1up,1uq
cmplo 1ur,1us,1ut,1uu,1uv,1uw,1ux
cmpls 1uy,1uz,1v0,1v1,1v2,1v3,1v4
cmplt 1v5,1v6,1v7,1v8,1v9,1va,1vb
cmpne 1vc,1vd,1ve,1vf,1vg,1vh,1vi,1vj,1vk,1vl,1vm
cmtst 1vn,1vo,1vp,1vq,1vr,1vs,1vt,1vu
cneg 20d,20e
cnot 1vv,1vw,1vx,1vy,1vz,1w0,1w1,1w2
cnt 1wf,1wg,1wh,1wi,1wj,1wk,1wl,1wm,1wn,1wo,1wp,1wq
cntb 1w3
cntd 1w4
cnth 1w5
cntp 1w6,1w7,1w8,1w9,1wa,1wb,1wc,1wd
cntw 1we
compact 1wr,1ws,1wt,1wu
cosp 62c
cpp 62c
cpy 1zj,1zk,1zl,1zm,1zn,1zo,1zp,1zq,1zr,1zs,1zt,1zu,1zv,1zw,1zx,1zy
cpye 1wv
cpyen 1ww
cpyern 1wx
cpyert 1wy
cpyertn 1wz
cpyertrn 1x0
cpyertwn 1x1
cpyet 1x2
cpyetn 1x3
cpyetrn 1x4
cpyetwn 1x5
cpyewn 1x6
cpyewt 1x7
cpyewtn 1x8
cpyewtrn 1x9
cpyewtwn 1xa
cpyfe 1xb
cpyfen 1xc
cpyfern 1xd
cpyfert 1xe
cpyfertn 1xf
cpyfertrn 1xg
cpyfertwn 1xh
cpyfet 1xi
cpyfetn 1xj
cpyfetrn 1xk
cpyfetwn 1xl
cpyfewn 1xm
cpyfewt 1xn
cpyfewtn 1xo
cpyfewtrn 1xp
cpyfewtwn 1xq
cpyfm 1xr
cpyfmn 1xs
cpyfmrn 1xt
cpyfmrt 1xu
cpyfmrtn 1xv
cpyfmrtrn 1xw
cpyfmrtwn 1xx
cpyfmt 1xy
cpyfmtn 1xz
cpyfmtrn 1y0
cpyfmtwn 1y1
cpyfmwn 1y2
cpyfmwt 1y3
cpyfmwtn 1y4
cpyfmwtrn 1y5
cpyfmwtwn 1y6
cpyfp 1y7
cpyfpn 1y8
cpyfprn 1y9
cpyfprt 1ya
cpyfprtn 1yb
cpyfprtrn 1yc
cpyfprtwn 1yd
cpyfpt 1ye
cpyfptn 1yf
cpyfptrn 1yg
cpyfptwn 1yh
cpyfpwn 1yi
cpyfpwt 1yj
cpyfpwtn 1yk
cpyfpwtrn 1yl
cpyfpwtwn 1ym
cpym 1yn
cpymn 1yo
cpymrn 1yp
cpymrt 1yq
cpymrtn 1yr
cpymrtrn 1ys
cpymrtwn 1yt
cpymt 1yu
cpymtn 1yv
cpymtrn 1yw
cpymtwn 1yx
cpymwn 1yy
cpymwt 1yz
cpymwtn 1z0
cpymwtrn 1z1
cpymwtwn 1z2
cpyp 1z3
cpypn 1z4
cpyprn 1z5
cpyprt 1z6
cpyprtn 1z7
cpyprtrn 1z8
cpyprtwn 1z9
cpypt 1za
cpyptn 1zb
cpyptrn 1zc
cpyptwn 1zd
cpypwn 1ze
cpypwt 1zf
cpypwtn 1zg
cpypwtrn 1zh
cpypwtwn 1zi
crc32b 1zz
crc32cb 200
crc32ch 201
crc32cw 202
crc32cx 203
crc32h 204
crc32w 205
crc32x 206
csdb 3bx
csel 207,208
cset 209,20a
csetm 20b,20c
csinc 209,20a
csinv 20b,20c
csneg 20d,20e
ctermeq 20f,20g
ctermne 20h,20i
ctz 20j,20k
dc 62c
dcps1 20l
dcps2 20m
dcps3 20n
decb 20o
decd 20p,20q
dech 20r,20s
decp 20t,20u,20v,20w,20x,20y,20z
decw 210,211
dfb 214
dgh 3bx
dmb 212
drps 213
dsb 214,215
dup 21b,21c,21d,21e,21f,21g,21h,21i,21j,21k,21l,21m,21n,21s,21t,21u,21v,21w,21x,21y,21z,220,221,222,223,224,225
dupm 216
dupq 217,218,219,21a
dvp 62c
eon 226,227
eor 22r,22s,22t,22u,22v,22w,22x,22y,22z,230,231,232,233
eor3 228,229
eorbt 22a,22b,22c,22d
eorqv 22e,22f,22g,22h
eors 22i
eortb 22j,22k,22l,22m
eorv 22n,22o,22p,22q
eret 234
eretaa 235
eretab 236
esb 3bx
expand 237,238,239,23a
ext 23o,23p,23q,23r
extq 23b
extr 23m,23n
f1cvt 23w,23x
f1cvtl 23s,23v
f1cvtl2 23t
f1cvtlt 23u
f2cvt 242,243
f2cvtl 23y,241
f2cvtl2 23z
f2cvtlt 240
fabd 244,245,246,247,248,249,24a,24b,24c,24d,24e
fabs 24f,24g,24h,24i,24j,24k,24l,24m,24n,24o,24p,24q,24r,24s
facge 24t,24u,24v,24w,24x,24y,24z,250,251,252,253
facgt 254,255,256,257,258,259,25a,25b,25c,25d,25e
fadd 25i,25j,25y,262,263,264,265,266,267,268,269,26a,26b,26c,26d,26e,26f,26g,26h,26i,26j,26k,26l
fadda 25f,25g,25h
faddp 25k,25l,25m,25n,25o,25p,25q,25r,25s,25t,25u
faddqv 25v,25w,25x
faddv 25z,260,261
famax 26m,26n,26o,26p,26q,26r,26s,26t,26u,26v,26w,26x,26y,26z
famin 270,271,272,273,274,275,276,277,278,279,27a,27b,27c,27d
fcadd 27e,27f,27g,27h,27i,27j,27k,27l
fccmp 27m,27q,27r
fccmpe 27n,27o,27p
fclamp 27s,27t,27u,27v,27w,27x,27y,27z,280
fcmeq 281,282,283,284,285,286,287,288,289,28a,28b,28c,28d,28e,28f,28g,28h,28i,28j,28k,28l,28m
fcmge 28n,28o,28p,28q,28r,28s,28t,28u,28v,28w,28x,28y,28z,290,291,292,293,294,295,296,297,298
fcmgt 299,29a,29b,29c,29d,29e,29f,29g,29h,29i,29j,29k,29l,29m,29n,29o,29p,29q,29r,29s,29t,29u
fcmla 29v,29w,29x,29y,29z,2a0,2a1,2a2,2a3,2a4,2a5,2a6,2a7
fcmle 2a8,2a9,2aa,2ab,2ac,2ad,2ae,2af,2ag,2ah,2ai
fcmlt 2aj,2ak,2al,2am,2an,2ao,2ap,2aq,2ar,2as,2at
fcmne 2au,2av,2aw,2ax,2ay,2az
fcmp 2b0,2b1,2b8,2b9,2ba,2bb
fcmpe 2b2,2b3,2b4,2b5,2b6,2b7
fcmuo 2bc,2bd,2be
fcpy 2bf,2bg,2bh
fcsel 2bi,2bj,2bk
fcvt 2cl,2cm,2cn,2co,2gf,2gg,2ji,2jj,2jk,2jl,2jm,2jn,2jo,2jp,2jq,2jr,2js,2jt,2ju,2jv,2jw,2jx
fcvtas 2bl,2bm,2bn,2bo,2bp,2bq,2br,2bs,2bt,2bu,2bv,2bw,2bx,2by,2bz,2c0,2c1,2c2
fcvtau 2c3,2c4,2c5,2c6,2c7,2c8,2c9,2ca,2cb,2cc,2cd,2ce,2cf,2cg,2ch,2ci,2cj,2ck
fcvtl 2ct,2cu,2cv
fcvtl2 2cw,2cx
fcvtlt 2cp,2cq,2cr,2cs
fcvtms 2cy,2cz,2d0,2d1,2d2,2d3,2d4,2d5,2d6,2d7,2d8,2d9,2da,2db,2dc,2dd,2de,2df
fcvtmu 2dg,2dh,2di,2dj,2dk,2dl,2dm,2dn,2do,2dp,2dq,2dr,2ds,2dt,2du,2dv,2dw,2dx
fcvtn 2f4,2f5,2f7,2f8,2f9,2fa,2fb,2fc
fcvtn2 2f6,2fd,2fe
fcvtnb 2dy
fcvtns 2dz,2e0,2e1,2e2,2e3,2e4,2e5,2e6,2e7,2e8,2e9,2ea,2eb,2ec,2ed,2ee,2ef,2eg
fcvtnt 2eh,2ei,2ej,2ek,2el
fcvtnu 2em,2en,2eo,2ep,2eq,2er,2es,2et,2eu,2ev,2ew,2ex,2ey,2ez,2f0,2f1,2f2,2f3
fcvtps 2ff,2fg,2fh,2fi,2fj,2fk,2fl,2fm,2fn,2fo,2fp,2fq,2fr,2fs,2ft,2fu,2fv,2fw
fcvtpu 2fx,2fy,2fz,2g0,2g1,2g2,2g3,2g4,2g5,2g6,2g7,2g8,2g9,2ga,2gb,2gc,2gd,2ge
fcvtx 2gm,2gn
fcvtxn 2gj,2gk
fcvtxn2 2gl
fcvtxnt 2gh,2gi
fcvtzs 2go,2gp,2gt,2gu,2gv,2gw,2gx,2gy,2gz,2h0,2h1,2h2,2h3,2h4,2h5,2h6,2h7,2h8,2h9,2ha,2hb,2hc,2hd,2he,2hf,2hg,2hh,2hi,2hj,2hk,2hl,2hm,2hn,2ho,2hp,2hq,2hr,2hs,2ht,2hu,2hv,2hw,2hx,2hy,2hz,2i0,2i1,2i2
fcvtzsn 2gq,2gr,2gs
fcvtzu 2i3,2i4,2i8,2i9,2ia,2ib,2ic,2id,2ie,2if,2ig,2ih,2ii,2ij,2ik,2il,2im,2in,2io,2ip,2iq,2ir,2is,2it,2iu,2iv,2iw,2ix,2iy,2iz,2j0,2j1,2j2,2j3,2j4,2j5,2j6,2j7,2j8,2j9,2ja,2jb,2jc,2jd,2je,2jf,2jg,2jh
fcvtzun 2i5,2i6,2i7
fdiv 2jy,2jz,2k3,2k4,2k5,2k6,2k7,2k8,2k9,2ka,2kb
fdivr 2k0,2k1,2k2
fdot 2kc,2kd,2ke,2kf,2kg,2kh,2ki,2kj,2kk,2kl,2km,2kn,2ko,2kp,2kq,2kr,2ks,2kt,2ku,2kv,2kw,2kx,2ky,2kz,2l0,2l1,2l2,2l3,2l4,2l5,2l6,2l7,2l8,2l9,2la,2lb
fdup 2lc,2ld,2le
fexpa 2lf,2lg,2lh
firstp 2li,2lj,2lk,2ll
fjcvtzs 2lm
flogb 2ln,2lo,2lp,2lq,2lr,2ls
fmad 2lw,2lx,2ly
fmadd 2lt,2lu,2lv
fmax 2lz,2m0,2np,2nw,2nx,2ny,2nz,2o0,2o1,2o2,2o3,2o4,2o5,2o6,2o7,2o8,2o9,2oa,2ob,2oc,2od,2oe,2of,2og,2oh,2oi
fmaxnm 2m1,2m2,2mh,2mo,2mp,2mq,2mr,2ms,2mt,2mu,2mv,2mw,2mx,2my,2mz,2n0,2n1,2n2,2n3,2n4,2n5,2n6,2n7,2n8,2n9,2na
fmaxnmp 2m3,2m4,2m5,2m6,2m7,2m8,2m9,2ma,2mb,2mc,2md
fmaxnmqv 2me,2mf,2mg
fmaxnmv 2mi,2mj,2mk,2ml,2mm,2mn
fmaxp 2nb,2nc,2nd,2ne,2nf,2ng,2nh,2ni,2nj,2nk,2nl
fmaxqv 2nm,2nn,2no
fmaxv 2nq,2nr,2ns,2nt,2nu,2nv
fmin 2oj,2ok,2q9,2qg,2qh,2qi,2qj,2qk,2ql,2qm,2qn,2qo,2qp,2qq,2qr,2qs,2qt,2qu,2qv,2qw,2qx,2qy,2qz,2r0,2r1,2r2
fminnm 2ol,2om,2p1,2p8,2p9,2pa,2pb,2pc,2pd,2pe,2pf,2pg,2ph,2pi,2pj,2pk,2pl,2pm,2pn,2po,2pp,2pq,2pr,2ps,2pt,2pu
fminnmp 2on,2oo,2op,2oq,2or,2os,2ot,2ou,2ov,2ow,2ox
fminnmqv 2oy,2oz,2p0
fminnmv 2p2,2p3,2p4,2p5,2p6,2p7
fminp 2pv,2pw,2px,2py,2pz,2q0,2q1,2q2,2q3,2q4,2q5
fminqv 2q6,2q7,2q8
fminv 2qa,2qb,2qc,2qd,2qe,2qf
fmla 2sr,2ss,2st,2su,2sv,2sw,2sx,2sy,2sz,2t0,2t1,2t2,2t3,2t4,2t5,2t6,2t7,2t8,2t9,2ta,2tb,2tc,2td,2te,2tf,2tg,2th,2ti,2tj,2tk,2tl,2tm,2tn,2to,2tp,2tq,2tr
fmlal 2s7,2s8,2s9,2sa,2sb,2sc,2sd,2se,2sf,2sg,2sh,2si,2sj,2sk,2sl,2sm,2sn,2so,2sp,2sq
fmlal2 2r3,2r4,2r5,2r6
fmlalb 2r7,2r8,2r9,2ra,2rb,2rc
fmlall 2rt,2ru,2rv,2rw,2rx,2ry,2rz,2s0
fmlallbb 2rd,2re,2rf,2rg
fmlallbt 2rh,2ri,2rj,2rk
fmlalltb 2rl,2rm,2rn,2ro
fmlalltt 2rp,2rq,2rr,2rs
fmlalt 2s1,2s2,2s3,2s4,2s5,2s6
fmls 2ud,2ue,2uf,2ug,2uh,2ui,2uj,2uk,2ul,2um,2un,2uo,2up,2uq,2ur,2us,2ut,2uu,2uv,2uw,2ux,2uy,2uz,2v0,2v1,2v2,2v3,2v4,2v5,2v6,2v7,2v8,2v9,2va,2vb,2vc,2vd
fmlsl 2u1,2u2,2u3,2u4,2u5,2u6,2u7,2u8,2u9,2ua,2ub,2uc
fmlsl2 2tt,2tu,2tv,2tw
fmlslb 2tx,2ty
fmlslt 2tz,2u0
fmmla 2ts,2ve,2vf,2vg,2vh,2vi,2vj,2vk,2vl,2vm
fmop4a 2vn,2vo,2vp,2vq,2vr,2vs,2vt,2vu,2vv,2vw,2vx,2vy,2vz,2w0,2w1,2w2,2w3,2w4,2w5,2w6,2w7,2w8,2w9,2wa
fmop4s 2wb,2wc,2wd,2we,2wf,2wg,2wh,2wi,2wj,2wk,2wl,2wm,2wn,2wo,2wp,2wq
fmopa 2wr,2ws,2wt,2wu,2wv,2ww
fmops 2wx,2wy,2wz,2x0
fmov 2bf,2bg,2bh,2lc,2ld,2le,2x1,2x2,2x3,2x4,2x5,2x6,2x7,2x8,2x9,2xa,2xb,2xc,2xd,2xe,2xf,2xg,2xh,2xi,2xj,2xk,2xl
fmsb 2xm,2xn,2xo
fmsub 2xp,2xq,2xr
fmul 2xs,2xt,2xu,2ye,2yf,2yg,2yh,2yi,2yj,2yk,2yl,2ym,2yn,2yo,2yp,2yq,2yr,2ys,2yt,2yu,2yv,2yw,2yx,2yy,2yz,2z0,2z1,2z2,2z3,2z4,2z5,2z6,2z7,2z8,2z9,2za,2zb,2zc,2zd,2ze
fmulx 2xv,2xw,2xx,2xy,2xz,2y0,2y1,2y2,2y3,2y4,2y5,2y6,2y7,2y8,2y9,2ya,2yb,2yc,2yd
fneg 2zf,2zg,2zh,2zi,2zj,2zk,2zl,2zm,2zn,2zo,2zp,2zq,2zr,2zs
fnmad 2zw,2zx,2zy
fnmadd 2zt,2zu,2zv
fnmla 2zz,300,301
fnmls 302,303,304
fnmsb 305,306,307
fnmsub 308,309,30a
fnmul 30b,30c,30d
frecpe 30e,30f,30g,30h,30i,30j,30k,30l,30m,30n,30o
frecps 30p,30q,30r,30s,30t,30u,30v,30w,30x,30y,30z
frecpx 310,311,312,313,314,315,316,317,318
frint32x 319,31a,31b,31c,31d,31e,31f,31g,31h
frint32z 31i,31j,31k,31l,31m,31n,31o,31p,31q
frint64x 31r,31s,31t,31u,31v,31w,31x,31y,31z
frint64z 320,321,322,323,324,325,326,327,328
frinta 329,32a,32b,32c,32d,32e,32f,32g,32h,32i,32j,32k,32l,32m,32n,32o
frinti 32p,32q,32r,32s,32t,32u,32v,32w,32x,32y,32z,330,331,332
frintm 333,334,335,336,337,338,339,33a,33b,33c,33d,33e,33f,33g,33h,33i
frintn 33j,33k,33l,33m,33n,33o,33p,33q,33r,33s,33t,33u,33v,33w,33x,33y
frintp 33z,340,341,342,343,344,345,346,347,348,349,34a,34b,34c,34d,34e
frintx 34f,34g,34h,34i,34j,34k,34l,34m,34n,34o,34p,34q,34r,34s
frintz 34t,34u,34v,34w,34x,34y,34z,350,351,352,353,354,355,356
frsqrte 357,358,359,35a,35b,35c,35d,35e,35f,35g,35h
frsqrts 35i,35j,35k,35l,35m,35n,35o,35p,35q,35r,35s
fscale 35t,35u,35v,35w,35x,35y,35z,360,361,362,363,364,365,366,367,368,369,36a,36b,36c
fsqrt 36d,36e,36f,36g,36h,36i,36j,36k,36l,36m,36n,36o,36p,36q
fsub 36r,36s,36z,370,371,372,373,374,375,376,377,378,379,37a,37b,37c,37d,37e,37f,37g,37h,37i,37j
fsubr 36t,36u,36v,36w,36x,36y
ftmad 37k,37l,37m
ftmopa 37n,37o,37p,37q,37r
ftsmul 37s,37t,37u
ftssel 37v,37w,37x
fvdot 380,381
fvdotb 37y
fvdott 37z
gcsb 3bx
gcspopcx 382
gcspopm 383
gcspopx 384
gcspushm 385
gcspushx 386
gcsss1 387
gcsss2 388
gcsstr 389
gcssttr 38a
gic 62c
gicr 629
gmi 3bw
gsb 62c
hint 1fz,1g1,1g4,1g6,1g8,1gb,1p1,3bx,4ac,4br,4bt,4bv,4bx,4bz,4c1,4c4,6zw
histcnt 3by,3bz
histseg 3c0
hlt 3c1
hvc 3c2
ic 62c
incb 3c3
incd 3c4,3c5
inch 3c6,3c7
incp 3c8,3c9,3ca,3cb,3cc,3cd,3ce
incw 3cf,3cg
index 3ch,3ci,3cj,3ck,3cl,3cm,3cn,3co,3cp,3cq,3cr,3cs,3ct,3cu,3cv,3cw
ins 3df,3dg,3dh,3di,3dj,3dk,3dl,3dm
insr 3d7,3d8,3d9,3da,3db,3dc,3dd,3de
irg 3dn
isb 3do
lasta 3dp,3dq,3dr,3ds,3dt,3du,3dv,3dw
lastb 3dx,3dy,3dz,3e0,3e1,3e2,3e3,3e4
lastp 3e5,3e6,3e7,3e8
ld1 3f1,3f2,3f3,3f4,3f5,3f6,3f7,3f8,3f9,3fa,3fb,3fc,3fd,3fe,3ff,3fg,3fv,3fw,3fx,3fy,3fz,3g0,3g1,3g2,3g3,3g4,3g5,3g6,3g7,3g8,3g9,3ga,3hz,3i0,3i1,3i2,3i3,3i4,3i5,3i6,3i7,3i8,3i9,3ia,3ib,3ic,3id,3ie,3if,3ig,3ih,3ii,3ij,3ik,3il,3im,3in,3io,3ip,3iq,3ir,3is,3it,3iu,3jj,3jk,3jl,3jm,3jn,3jo,3jp,3jq
ld1b 38b,38c,38d,38e,38f,38g,38h,3e9,3ea,3eb,3ec,3ed,3ee,3ef,3eg,3eh,3ei,3ej,3ek,3el,3em,3en,3eo,3j9,3je
ld1d 38i,38j,38k,38l,38m,38n,38o,3ep,3eq,3er,3es,3et,3eu,3ev,3ew,3ex,3ey,3ez,3f0,3ja,3jf
ld1h 38p,38q,38r,38s,38t,38u,38v,38w,38x,38y,38z,390,3fh,3fi,3fj,3fk,3fl,3fm,3fn,3fo,3fp,3fq,3fr,3fs,3ft,3fu,3jb,3jg
ld1q 391,3jc,3jh
ld1r 3h7,3h8,3h9,3ha,3hb,3hc,3hd,3he,3hf,3hg,3hh,3hi,3hj,3hk,3hl,3hm
ld1rb 3gb,3gc,3gd,3ge
ld1rd 3gf
ld1rh 3gg,3gh,3gi
ld1rob 3gj,3gk
ld1rod 3gl,3gm
ld1roh 3gn,3go
ld1row 3gp,3gq
ld1rqb 3gr,3gs
ld1rqd 3gt,3gu
ld1rqh 3gv,3gw
ld1rqw 3gx,3gy
ld1rsb 3gz,3h0,3h1
ld1rsh 3h2,3h3
ld1rsw 3h4
ld1rw 3h5,3h6
ld1sb 392,393,394,395,396,397,398,3hn,3ho,3hp,3hq,3hr,3hs
ld1sh 399,39a,39b,39c,39d,39e,39f,39g,39h,39i,39j,39k,3ht,3hu,3hv,3hw
ld1sw 39l,39m,39n,39o,39p,39q,39r,3hx,3hy
ld1w 39s,39t,39u,39v,39w,39x,39y,39z,3a0,3a1,3a2,3a3,3iv,3iw,3ix,3iy,3iz,3j0,3j1,3j2,3j3,3j4,3j5,3j6,3j7,3j8,3jd,3ji
ld2 3kf,3kg,3kh,3ki,3kj,3kk,3kl,3km,3kn,3ko,3kp,3kq,3kr,3ks,3kv,3kw,3kx,3ky,3kz,3l0,3l1,3l2
ld2b 3jr,3js
ld2d 3jt,3ju
ld2h 3jv,3jw
ld2q 3jx,3jy
ld2r 3jz,3k0,3k1,3k2,3k3,3k4,3k5,3k6,3k7,3k8,3k9,3ka,3kb,3kc,3kd,3ke
ld2w 3kt,3ku
ld3 3lr,3ls,3lt,3lu,3lv,3lw,3lx,3ly,3lz,3m0,3m1,3m2,3m3,3m4,3m7,3m8,3m9,3ma,3mb,3mc,3md,3me
ld3b 3l3,3l4
ld3d 3l5,3l6
ld3h 3l7,3l8
ld3q 3l9,3la
ld3r 3lb,3lc,3ld,3le,3lf,3lg,3lh,3li,3lj,3lk,3ll,3lm,3ln,3lo,3lp,3lq
ld3w 3m5,3m6
ld4 3mj,3mk,3ml,3mm,3mn,3mo,3mp,3mq,3mr,3ms,3mt,3mu,3mv,3mw,3nj,3nk,3nl,3nm,3nn,3no,3np,3nq
ld4b 3mf,3mg
ld4d 3mh,3mi
ld4h 3mx,3my
ld4q 3mz,3n0
ld4r 3n1,3n2,3n3,3n4,3n5,3n6,3n7,3n8,3n9,3na,3nb,3nc,3nd,3ne,3nf,3ng
ld4w 3nh,3ni
ld64b 3nr
ldadd 3o6,3o7
ldadda 3ny,3nz
ldaddab 3ns
ldaddah 3nt
ldaddal 3nw,3nx
ldaddalb 3nu
ldaddalh 3nv
ldaddb 3o0
ldaddh 3o1
ldaddl 3o4,3o5
ldaddlb 3o2
ldaddlh 3o3
ldap 3ou
ldap1 3o8
ldapp 3o9
ldapr 3oc,3od,3oe,3of
ldaprb 3oa
ldaprh 3ob
ldapur 3on,3oo,3op,3oq,3or,3os,3ot
ldapurb 3og
ldapurh 3oh
ldapursb 3oi,3oj
ldapursh 3ok,3ol
ldapursw 3om
ldar 3ox,3oy
ldarb 3ov
ldarh 3ow
ldatxr 3oz,3p0
ldaxp 3p1,3p2
ldaxr 3p5,3p6
ldaxrb 3p3
ldaxrh 3p4
ldbfadd 3p7
ldbfadda 3p8
ldbfaddal 3p9
ldbfaddl 3pa
ldbfmax 3pb
ldbfmaxa 3pc
ldbfmaxal 3pd
ldbfmaxl 3pe
ldbfmaxnm 3pf
ldbfmaxnma 3pg
ldbfmaxnmal 3ph
ldbfmaxnml 3pi
ldbfmin 3pj
ldbfmina 3pk
ldbfminal 3pl
ldbfminl 3pm
ldbfminnm 3pn
ldbfminnma 3po
ldbfminnmal 3pp
ldbfminnml 3pq
ldclr 3q9,3qa
ldclra 3px,3py
ldclrab 3pr
ldclrah 3ps
ldclral 3pv,3pw
ldclralb 3pt
ldclralh 3pu
ldclrb 3pz
ldclrh 3q0
ldclrl 3q3,3q4
ldclrlb 3q1
ldclrlh 3q2
ldclrp 3q5
ldclrpa 3q6
ldclrpal 3q7
ldclrpl 3q8
ldeor 3qp,3qq
ldeora 3qh,3qi
ldeorab 3qb
ldeorah 3qc
ldeoral 3qf,3qg
ldeoralb 3qd
ldeoralh 3qe
ldeorb 3qj
ldeorh 3qk
ldeorl 3qn,3qo
ldeorlb 3ql
ldeorlh 3qm
ldfadd 3qx,3qy,3r2
ldfadda 3qr,3qs,3qw
ldfaddal 3qt,3qu,3qv
ldfaddl 3qz,3r0,3r1
ldff1b 3a4,3a5,3a6,3a7,3a8,3a9,3aa,3r3,3r4,3r5,3r6
ldff1d 3ab,3ac,3ad,3ae,3af,3ag,3ah,3r7
ldff1h 3ai,3aj,3ak,3al,3am,3an,3ao,3ap,3aq,3ar,3as,3at,3r8,3r9,3ra
ldff1sb 3au,3av,3aw,3ax,3ay,3az,3b0,3rb,3rc,3rd
ldff1sh 3b1,3b2,3b3,3b4,3b5,3b6,3b7,3b8,3b9,3ba,3bb,3bc,3re,3rf
ldff1sw 3bd,3be,3bf,3bg,3bh,3bi,3bj,3rg
ldff1w 3bk,3bl,3bm,3bn,3bo,3bp,3bq,3br,3bs,3bt,3bu,3bv,3rh,3ri
ldfmax 3rp,3rq,3s6
ldfmaxa 3rj,3rk,3ro
ldfmaxal 3rl,3rm,3rn
ldfmaxl 3rr,3rs,3rt
ldfmaxnm 3s0,3s1,3s5
ldfmaxnma 3ru,3rv,3rz
ldfmaxnmal 3rw,3rx,3ry
ldfmaxnml 3s2,3s3,3s4
ldfmin 3sd,3se,3su
ldfmina 3s7,3s8,3sc
ldfminal 3s9,3sa,3sb
ldfminl 3sf,3sg,3sh
ldfminnm 3so,3sp,3st
ldfminnma 3si,3sj,3sn
ldfminnmal 3sk,3sl,3sm
ldfminnml 3sq,3sr,3ss
ldg 3sv
ldgm 3sw
ldiapp 3sx,3sy,3sz,3t0
ldlar 3t3,3t4
ldlarb 3t1
ldlarh 3t2
ldnf1b 3t5,3t6,3t7,3t8
ldnf1d 3t9
ldnf1h 3ta,3tb,3tc
ldnf1sb 3td,3te,3tf
ldnf1sh 3tg,3th
ldnf1sw 3ti
ldnf1w 3tj,3tk
ldnp 3tl,3tm,3tn,3to,3tp
ldnt1b 3tq,3tr,3ts,3tt,3tu,3tv,3tw,3tx,3ty,3tz,3u0,3u1
ldnt1d 3u2,3u3,3u4,3u5,3u6,3u7,3u8,3u9,3ua,3ub,3uc
ldnt1h 3ud,3ue,3uf,3ug,3uh,3ui,3uj,3uk,3ul,3um,3un,3uo
ldnt1sb 3up,3uq
ldnt1sh 3ur,3us
ldnt1sw 3ut
ldnt1w 3uu,3uv,3uw,3ux,3uy,3uz,3v0,3v1,3v2,3v3,3v4,3v5
ldp 3v6,3v7,3v8,3v9,3va,3vb,3vf,3vg,3vh,3vi,3vj,3vk,3vl,3vm,3vn
ldpsw 3vc,3vd,3ve
ldr 3vx,3vy,3vz,3w0,3w1,3w2,3w3,3w4,3w5,3w6,3w7,3wd,3we,3wf,3wg,3wh,3wi,3wj,3wk,3wl,3wm,3wn,3xe,3xf,3xg,3xh,3xi,3xj,3xk,3xl,3xm,3xn,3xo,3xp,3xq,3xr,3xs,3xt,3xu,3xv,3xw,3xx,3xy,3xz
ldraa 3vo,3vp
ldrab 3vq,3vr
ldrb 3vs,3vt,3vu,3vv,3vw
ldrh 3w8,3w9,3wa,3wb,3wc
ldrsb 3wo,3wp,3wq,3wr,3ws,3wt,3wu,3wv,3ww,3wx
ldrsh 3wy,3wz,3x0,3x1,3x2,3x3,3x4,3x5,3x6,3x7
ldrsw 3x8,3x9,3xa,3xb,3xc,3xd
ldset 3yi,3yj
ldseta 3y6,3y7
ldsetab 3y0
ldsetah 3y1
ldsetal 3y4,3y5
ldsetalb 3y2
ldsetalh 3y3
ldsetb 3y8
ldseth 3y9
ldsetl 3yc,3yd
ldsetlb 3ya
ldsetlh 3yb
ldsetp 3ye
ldsetpa 3yf
ldsetpal 3yg
ldsetpl 3yh
ldsmax 3yy,3yz
ldsmaxa 3yq,3yr
ldsmaxab 3yk
ldsmaxah 3yl
ldsmaxal 3yo,3yp
ldsmaxalb 3ym
ldsmaxalh 3yn
ldsmaxb 3ys
ldsmaxh 3yt
ldsmaxl 3yw,3yx
ldsmaxlb 3yu
ldsmaxlh 3yv
ldsmin 3ze,3zf
ldsmina 3z6,3z7
ldsminab 3z0
ldsminah 3z1
ldsminal 3z4,3z5
ldsminalb 3z2
ldsminalh 3z3
ldsminb 3z8
ldsminh 3z9
ldsminl 3zc,3zd
ldsminlb 3za
ldsminlh 3zb
ldtadd 3zm,3zn
ldtadda 3zi,3zj
ldtaddal 3zg,3zh
ldtaddl 3zk,3zl
ldtclr 3zu,3zv
ldtclra 3zq,3zr
ldtclral 3zo,3zp
ldtclrl 3zs,3zt
ldtnp 3zw,3zx
ldtp 3zy,3zz,400,401,402,403
ldtr 40b,40c
ldtrb 404
ldtrh 405
ldtrsb 406,407
ldtrsh 408,409
ldtrsw 40a
ldtset 40j,40k
ldtseta 40f,40g
ldtsetal 40d,40e
ldtsetl 40h,40i
ldtxr 40l,40m
ldumax 411,412
ldumaxa 40t,40u
ldumaxab 40n
ldumaxah 40o
ldumaxal 40r,40s
ldumaxalb 40p
ldumaxalh 40q
ldumaxb 40v
ldumaxh 40w
ldumaxl 40z,410
ldumaxlb 40x
ldumaxlh 40y
ldumin 41h,41i
ldumina 419,41a
lduminab 413
lduminah 414
lduminal 417,418
lduminalb 415
lduminalh 416
lduminb 41b
lduminh 41c
lduminl 41f,41g
lduminlb 41d
lduminlh 41e
ldur 41k,41l,41n,41o,41u,41v,41w
ldurb 41j
ldurh 41m
ldursb 41p,41q
ldursh 41r,41s
ldursw 41t
ldxp 41x,41y
ldxr 421,422
ldxrb 41z
ldxrh 420
lsl 427,428,429,42a,42b,42c,42d,42e,42f,42g,42h,42i,42j,42k,42l,42m,42n,42o,42p,42q
lslr 423,424,425,426
lsr 42v,42w,42x,42y,42z,430,431,432,433,434,435,436,437,438,439,43a,43b,43c,43d,43e
lsrr 42r,42s,42t,42u
luti2 43f,43g,43j,43k,43l,43m,43n,43o,43p,43q,43r,43s,43t,43u,43v,43w,43x
luti4 43h,43i,43y,43z,440,441,442,443,444,445,446,447,448,449,44a,44b,44c,44d
luti6 44e,44f,44g,44h,44i,44j,44k
mad 44p,44q,44r,44s
madd 44m,44n
maddpt 44l
madpt 44o
match 44t,44u
mla 44w,44x,44y,44z,450,451,452,453,454,455,456,457,458,459,45a,45b,45c
mlapt 44v
mlbi 62c
mls 45d,45e,45f,45g,45h,45i,45j,45k,45l,45m,45n,45o,45p,45q,45r,45s,45t
mneg 48u,48v
mov 1c0,1c3,1es,1zj,1zk,1zl,1zm,1zn,1zo,1zp,1zq,1zr,1zs,1zt,1zu,1zv,1zw,1zx,1zy,21b,21c,21d,21e,21f,21g,21h,21i,21j,21k,21l,21m,21n,21o,21p,21q,21r,23c,23d,23e,23f,23g,23h,23i,23j,23k,23l,3cx,3cy,3cz,3d0,3d1,3d2,3d3,3d4,3d5,3d6,3df,3dg,3dh,3di,3dj,3dk,3dl,3dm,46q,46r,46s,46t,46u,46v,46w,46x,46y,46z,470,471,472,473,474,475,476,477,478,479,47a,47b,47c,47d,47e,47f,47g,47h,47i,47j,47k,47l,47m,47n,47o,47p,4b1,4b3,4b4,4ba,4bb,4bg,4pf,4po,4pp,4pq,4pr,6he,6hf,6hg,6hh
mova 23c,23d,23e,23f,23g,23h,23i,23j,23k,23l,3cx,3cy,3cz,3d0,3d1,3d2,3d3,3d4,3d5,3d6,46q,46r,46s,46t,46u,46v,46w,46x,46y,46z,470,471,472,473,474,475,476,477,478,479,47a,47b,47c,47d,47e,47f,47g,47h,47i,47j,47k,47l,47m,47n,47o,47p
movaz 45y,45z,460,461,462,463,464,465,466,467,468,469,46a,46b,46c,46d,46e,46f,46g,46h,46i,46j,46k,46l,46m,46n,46o,46p
movi 47q,47r,47s,47t,47u,47v,47w,47x,47y,47z
movk 480,481
movn 482,483
movprfx 484,485,486,487,488,489,48a,48b,48c
movs 1ej,4az
movt 48d,48e,48f
movz 48g,48h
mrrs 48i
mrs 48j
msb 48k,48l,48m,48n
msr 48o,48q,48r,48s
msrr 48p
msub 48u,48v
msubpt 48t
mul 44m,44n,48w,48x,48y,48z,490,491,492,493,494,495,496,497,498,499,49a,49b,49c,49d,49e,49f,49g,49h,49i,49j,49k
mvn 4an,4ao,4aq,4ar
mvni 49l,49m,49n,49o,49p,49q
nand 49s
nands 49r
nbsl 49t
neg 49u,49v,49w,49x,49y,49z,4a0,4a1,4a2,4a3,4a4,4a5,4a6,4a7,4a8,4a9,5y8,5yb
negs 5y1,5y4
ngc 4mh,4mi
ngcs 4mf,4mg
nmatch 4aa,4ab
nop 4ac
nor 4ae
nors 4ad
not 22v,4af,4ag,4ah,4ai,4aj,4ak,4al,4am,4an,4ao
nots 22i
orn 4aq,4ar,4as,4at,4au
orns 4ap
orqv 4av,4aw,4ax,4ay
orr 4b0,4b1,4b2,4b3,4b4,4b5,4b6,4b7,4b8,4b9,4ba,4bb,4bc,4bd,4be,4bf,4bg
orrs 4az
orv 4bh,4bi,4bj,4bk
pacda 4bl
pacdb 4bm
pacdza 4bn
pacdzb 4bo
pacga 4bp
pacia 4bq
pacia1716 4br
pacia171615 4bs
paciasp 4bt
paciasppc 4bu
paciaz 4bv
pacib 4bw
pacib1716 4bx
pacib171615 4by
pacibsp 4bz
pacibsppc 4c0
pacibz 4c1
paciza 4c2
pacizb 4c3
pacm 4c4
pacnbiasppc 4c5
pacnbibsppc 4c6
pext 4c7,4c8,4c9,4ca,4cb,4cc,4cd,4ce
pfalse 4cf
pfirst 4cg
plbi 62c
pmlal 4ch
pmov 4ci,4cj,4ck,4cl,4cm,4cn,4co,4cp
pmul 4d1,4d2,4d3
pmull 4cw,4cy,4d0
pmull2 4cx,4cz
pmullb 4cq,4cr,4cs
pmullt 4ct,4cu,4cv
pnext 4d4,4d5,4d6,4d7
prfb 4d8,4d9,4da,4db,4dc,4dd,4de,4df,4dg
prfd 4dh,4di,4dj,4dk,4dl,4dm,4dn,4do,4dp
prfh 4dq,4dr,4ds,4dt,4du,4dv,4dw,4dx,4dy
prfm 4dz,4e0,4e1,4e2
prfum 4e3
prfw 4e4,4e5,4e6,4e7,4e8,4e9,4ea,4eb,4ec
psb 3bx
psel 4ed,4ee,4ef,4eg
pssbb 214
ptest 4eh
ptrue 4em,4en,4eo,4ep,4eq,4er,4es,4et
ptrues 4ei,4ej,4ek,4el
punpkhi 4eu
punpklo 4ev
raddhn 4f2,4f4,4f7
raddhn2 4f3,4f5,4f6
raddhnb 4ew,4ex,4ey
raddhnt 4ez,4f0,4f1
rax1 4f8,4f9
rbit 4fa,4fb,4fc,4fd,4fe,4ff,4fg,4fh,4fi,4fj,4fk,4fl
rcwcas 4fm
rcwcasa 4fn
rcwcasal 4fo
rcwcasl 4fp
rcwcasp 4fq
rcwcaspa 4fr
rcwcaspal 4fs
rcwcaspl 4ft
rcwclr 4fu
rcwclra 4fv
rcwclral 4fw
rcwclrl 4fx
rcwclrp 4fy
rcwclrpa 4fz
rcwclrpal 4g0
rcwclrpl 4g1
rcwscas 4ga
rcwscasa 4gb
rcwscasal 4gc
rcwscasl 4gd
rcwscasp 4ge
rcwscaspa 4gf
rcwscaspal 4gg
rcwscaspl 4gh
rcwsclr 4g2
rcwsclra 4g3
rcwsclral 4g4
rcwsclrl 4g5
rcwsclrp 4g6
rcwsclrpa 4g7
rcwsclrpal 4g8
rcwsclrpl 4g9
rcwset 4gi
rcwseta 4gj
rcwsetal 4gk
rcwsetl 4gl
rcwsetp 4gm
rcwsetpa 4gn
rcwsetpal 4go
rcwsetpl 4gp
rcwsset 4gq
rcwsseta 4gr
rcwssetal 4gs
rcwssetl 4gt
rcwssetp 4gu
rcwssetpa 4gv
rcwssetpal 4gw
rcwssetpl 4gx
rcwsswp 4h6
rcwsswpa 4h7
rcwsswpal 4h8
rcwsswpl 4h9
rcwsswpp 4ha
rcwsswppa 4hb
rcwsswppal 4hc
rcwsswppl 4hd
rcwswp 4gy
rcwswpa 4gz
rcwswpal 4h0
rcwswpl 4h1
rcwswpp 4h2
rcwswppa 4h3
rcwswppal 4h4
rcwswppl 4h5
rdffr 4hf,4hg
rdffrs 4he
rdsvl 4hh
rdvl 4hi
ret 4hj
retaa 4hk
retaasppc 4hl
retaasppcr 4hm
retab 4hn
retabsppc 4ho
retabsppcr 4hp
rev 4ij,4ik,4il,4im,4in,4io,4ip,4iq,4ir,4is
rev16 4hq,4hr,4hs,4ht
rev32 4hu,4hv,4hw,4hx,4hy
rev64 4hz,4i0,4i1,4i2,4i3,4i4
revb 4i5,4i6,4i7,4i8,4i9,4ia
revd 4ib,4ic
revh 4id,4ie,4if,4ig
revw 4ih,4ii
rmif 4it
ror 23m,23n,4iu,4iv
rprfm 4iw
rshrn 4j4,4j5,4j8
rshrn2 4j3,4j6,4j7
rshrnb 4ix,4iy,4iz
rshrnt 4j0,4j1,4j2
rsubhn 4jf,4jh,4jk
rsubhn2 4jg,4ji,4jj
rsubhnb 4j9,4ja,4jb
rsubhnt 4jc,4jd,4je
saba 4k0,4k1,4k2,4k3,4k4,4k5,4k6,4k7,4k8,4k9
sabal 4jr,4js,4jt,4jv,4jw,4jz
sabal2 4ju,4jx,4jy
sabalb 4jl,4jm,4jn
sabalt 4jo,4jp,4jq
sabd 4km,4kn,4ko,4kp,4kq,4kr,4ks,4kt,4ku,4kv
sabdl 4kh,4ki,4kl
sabdl2 4kg,4kj,4kk
sabdlb 4ka,4kb,4kc
sabdlt 4kd,4ke,4kf
sadalp 4kw,4kx,4ky,4kz,4l0,4l1,4l2,4l3,4l4
saddl 4lq,4lr,4lu
saddl2 4lp,4ls,4lt
saddlb 4l8,4l9,4la
saddlbt 4l5,4l6,4l7
saddlp 4lb,4lc,4ld,4le,4lf,4lg
saddlt 4lh,4li,4lj
saddlv 4lk,4ll,4lm,4ln,4lo
saddv 4lv,4lw,4lx
saddw 4m5,4m6,4m9
saddw2 4m4,4m7,4m8
saddwb 4ly,4lz,4m0
saddwt 4m1,4m2,4m3
sb 4ma
sbc 4mh,4mi
sbclb 4mb,4mc
sbclt 4md,4me
sbcs 4mf,4mg
sbfm 4mj,4mk
sclamp 4ml,4mm,4mn,4mo,4mp,4mq,4mr,4ms,4mt,4mu,4mv,4mw
scvtf 4mx,4my,4mz,4n3,4n4,4n5,4n6,4n7,4n8,4n9,4na,4nb,4nc,4nd,4ne,4nf,4ng,4nh,4ni,4nj,4nk,4nl,4nm,4nn,4no,4np,4nq,4nr,4ns,4nt,4nu,4nv,4nw,4nx,4ny,4nz,4o0,4o1,4o2,4o3,4o4,4o5,4o6,4o7,4o8,4o9,4oa,4ob,4oc,4od,4oe
scvtflt 4n0,4n1,4n2
sdiv 4oh,4oi,4oj,4ok
sdivr 4of,4og
sdot 4ol,4om,4on,4oo,4op,4oq,4or,4os,4ot,4ou,4ov,4ow,4ox,4oy,4oz,4p0,4p1,4p2,4p3,4p4,4p5,4p6,4p7,4p8,4p9,4pa,4pb,4pc,4pd,4pe
sel 4pf,4pg,4ph,4pi,4pj,4pk,4pl,4pm,4pn,4po,4pp,4pq,4pr
sete 4ps
seten 4pt
setet 4pu
setetn 4pv
setf16 4pw
setf8 4px
setffr 4py
setge 45u
setgen 45v
setget 45w
setgetn 45x
setgm 4pz
setgmn 4q0
setgmt 4q1
setgmtn 4q2
setgoe 4q3
setgoen 4q4
setgoet 4q5
setgoetn 4q6
setgom 4q7
setgomn 4q8
setgomt 4q9
setgomtn 4qa
setgop 4qb
setgopn 4qc
setgopt 4qd
setgoptn 4qe
setgp 4qf
setgpn 4qg
setgpt 4qh
setgptn 4qi
setm 4qj
setmn 4qk
setmt 4ql
setmtn 4qm
setp 4qn
setpn 4qo
setpt 4qp
setptn 4qq
sev 3bx
sevl 3bx
sha1c 4qr
sha1h 4qs
sha1m 4qt
sha1p 4qu
sha1su0 4qv
sha1su1 4qw
sha256h 4qy
sha256h2 4qx
sha256su0 4qz
sha256su1 4r0
sha512h 4r1
sha512h2 4r2
sha512su0 4r3
sha512su1 4r4
shadd 4r5,4r6,4r7,4r8,4r9,4ra,4rb,4rc,4rd,4re
shl 4rl,4rm,4rn,4ro,4rp,4rq,4rr,4rs
shll 4rg,4rh,4rk
shll2 4rf,4ri,4rj
shrn 4s0,4s1,4s4
shrn2 4rz,4s2,4s3
shrnb 4rt,4ru,4rv
shrnt 4rw,4rx,4ry
shsub 4s9,4sa,4sb,4sc,4sd,4se,4sf,4sg,4sh,4si
shsubr 4s5,4s6,4s7,4s8
shuh 4sj
sli 4sk,4sl,4sm,4sn,4so,4sp,4sq,4sr,4ss,4st,4su,4sv
sm3partw1 4sw
sm3partw2 4sx
sm3ss1 4sy
sm3tt1a 4sz
sm3tt1b 4t0
sm3tt2a 4t1
sm3tt2b 4t2
sm4e 4t3,4t6
sm4ekey 4t4,4t5
smaddl 4t7
smax 4tv,4tw,4tx,4ty,4tz,4u0,4u1,4u2,4u3,4u4,4u5,4u6,4u7,4u8,4u9,4ua,4ub,4uc,4ud,4ue,4uf,4ug,4uh,4ui,4uj,4uk,4ul,4um,4un,4uo,4up,4uq,4ur,4us
smaxp 4t8,4t9,4ta,4tb,4tc,4td,4te,4tf,4tg,4th
smaxqv 4ti,4tj,4tk,4tl
smaxv 4tm,4tn,4to,4tp,4tq,4tr,4ts,4tt,4tu
smc 4ut
smin 4vh,4vi,4vj,4vk,4vl,4vm,4vn,4vo,4vp,4vq,4vr,4vs,4vt,4vu,4vv,4vw,4vx,4vy,4vz,4w0,4w1,4w2,4w3,4w4,4w5,4w6,4w7,4w8,4w9,4wa,4wb,4wc,4wd,4we
sminp 4uu,4uv,4uw,4ux,4uy,4uz,4v0,4v1,4v2,4v3
sminqv 4v4,4v5,4v6,4v7
sminv 4v8,4v9,4va,4vb,4vc,4vd,4ve,4vf,4vg
smlal 4x5,4x6,4x7,4x8,4x9,4xa,4xb,4xc,4xe,4xf,4xg,4xh,4xm
smlal2 4xd,4xi,4xj,4xk,4xl
smlalb 4wf,4wg,4wh,4wi,4wj
smlall 4wk,4wl,4wm,4wn,4wo,4wp,4wq,4wr,4ws,4wt,4wu,4wv,4ww,4wx,4wy,4wz
smlalt 4x0,4x1,4x2,4x3,4x4
smlsl 4yd,4ye,4yf,4yg,4yh,4yi,4yj,4yk,4ym,4yn,4yo,4yp,4yu
smlsl2 4yl,4yq,4yr,4ys,4yt
smlslb 4xn,4xo,4xp,4xq,4xr
smlsll 4xs,4xt,4xu,4xv,4xw,4xx,4xy,4xz,4y0,4y1,4y2,4y3,4y4,4y5,4y6,4y7
smlslt 4y8,4y9,4ya,4yb,4yc
smmla 4yv,4yw
smnegl 501
smop4a 4yx,4yy,4yz,4z0,4z1,4z2,4z3,4z4,4z5,4z6,4z7,4z8
smop4s 4z9,4za,4zb,4zc,4zd,4ze,4zf,4zg,4zh,4zi,4zj,4zk
smopa 4zl,4zm,4zn
smops 4zo,4zp,4zq
smov 4zr,4zs,4zt,4zu,4zv,4zw,4zx,4zy,4zz,500
smstart 48s
smstop 48s
smsubl 501
smulh 502,503,504,505,506,507,508,509,50a
smull 4t7,50m,50n,50o,50p,50u
smull2 50l,50q,50r,50s,50t
smullb 50b,50c,50d,50e,50f
smullt 50g,50h,50i,50j,50k
splice 50v,50w,50x,50y,50z,510,511,512
sqabs 513,514,515,516,517,518,519,51a,51b,51c,51d,51e,51f,51g,51h,51i,51j,51k,51l
sqadd 51m,51n,51o,51p,51q,51r,51s,51t,51u,51v,51w,51x,51y,51z,520,521,522,523,524,525,526,527,528
sqcadd 529,52a,52b,52c
sqcvt 52m,52n,52o
sqcvtn 52d,52e,52f
sqcvtu 52j,52k,52l
sqcvtun 52g,52h,52i
sqdecb 52p,52q
sqdecd 52r,52s,52t
sqdech 52u,52v,52w
sqdecp 52x,52y,52z,530,531,532,533,534,535,536,537
sqdecw 538,539,53a
sqdmlal 53o,53p,53q,53r,53s,53t,53u,53v
sqdmlal2 53w,53x,53y,53z
sqdmlalb 53e,53f,53g,53h,53i
sqdmlalbt 53b,53c,53d
sqdmlalt 53j,53k,53l,53m,53n
sqdmlsl 54d,54e,54f,54g,54h,54i,54j,54k
sqdmlsl2 54l,54m,54n,54o
sqdmlslb 543,544,545,546,547
sqdmlslbt 540,541,542
sqdmlslt 548,549,54a,54b,54c
sqdmulh 54p,54q,54r,54s,54t,54u,54v,54w,54x,54y,54z,550,551,552,553,554,555,556,557,558,559,55a,55b,55c,55d,55e,55f,55g,55h,55i,55j,55k,55l,55m,55n
sqdmull 55y,55z,560,561,562,563,564,565
sqdmull2 566,567,568,569
sqdmullb 55o,55p,55q,55r,55s
sqdmullt 55t,55u,55v,55w,55x
sqincb 56a,56b
sqincd 56c,56d,56e
sqinch 56f,56g,56h
sqincp 56i,56j,56k,56l,56m,56n,56o,56p,56q,56r,56s
sqincw 56t,56u,56v
sqneg 56w,56x,56y,56z,570,571,572,573,574,575,576,577,578,579,57a,57b,57c,57d,57e
sqrdcmlah 57f,57g,57h,57i,57j,57k
sqrdmlah 57l,57m,57n,57o,57p,57q,57r,57s,57t,57u,57v,57w,57x,57y,57z,580,581,582,583
sqrdmlsh 584,585,586,587,588,589,58a,58b,58c,58d,58e,58f,58g,58h,58i,58j,58k,58l,58m
sqrdmulh 58n,58o,58p,58q,58r,58s,58t,58u,58v,58w,58x,58y,58z,590,591,592,593,594,595
sqrshl 59a,59b,59c,59d,59e,59f,59g,59h,59i,59j,59k,59l,59m,59n,59o
sqrshlr 596,597,598,599
sqrshr 5au,5av,5aw
sqrshrn 59v,59w,59x,59y,59z,5a0,5a1,5a3,5a4,5a7
sqrshrn2 5a2,5a5,5a6
sqrshrnb 59p,59q,59r
sqrshrnt 59s,59t,59u
sqrshru 5ar,5as,5at
sqrshrun 5ae,5af,5ag,5ah,5ai,5aj,5ak,5am,5an,5aq
sqrshrun2 5al,5ao,5ap
sqrshrunb 5a8,5a9,5aa
sqrshrunt 5ab,5ac,5ad
sqshl 5bg,5bh,5bi,5bj,5bk,5bl,5bm,5bn,5bo,5bp,5bq,5br,5bs,5bt,5bu,5bv,5bw,5bx,5by,5bz,5c0,5c1,5c2,5c3,5c4,5c5,5c6,5c7,5c8,5c9
sqshlr 5ax,5ay,5az,5b0
sqshlu 5b1,5b2,5b3,5b4,5b5,5b6,5b7,5b8,5b9,5ba,5bb,5bc,5bd,5be,5bf
sqshrn 5cg,5ch,5ci,5cj,5ck,5cm,5cn,5cq
sqshrn2 5cl,5co,5cp
sqshrnb 5ca,5cb,5cc
sqshrnt 5cd,5ce,5cf
sqshrun 5cx,5cy,5cz,5d0,5d1,5d3,5d4,5d7
sqshrun2 5d2,5d5,5d6
sqshrunb 5cr,5cs,5ct
sqshrunt 5cu,5cv,5cw
sqsub 5dc,5dd,5de,5df,5dg,5dh,5di,5dj,5dk,5dl,5dm,5dn,5do,5dp,5dq,5dr,5ds,5dt,5du,5dv,5dw,5dx,5dy
sqsubr 5d8,5d9,5da,5db
sqxtn 5e6,5e7,5e8,5e9,5ea,5ed
sqxtn2 5e5,5eb,5ec
sqxtnb 5dz,5e0,5e1
sqxtnt 5e2,5e3,5e4
sqxtun 5el,5em,5en,5eo,5ep,5es
sqxtun2 5ek,5eq,5er
sqxtunb 5ee,5ef,5eg
sqxtunt 5eh,5ei,5ej
srhadd 5et,5eu,5ev,5ew,5ex,5ey,5ez,5f0,5f1,5f2
sri 5f3,5f4,5f5,5f6,5f7,5f8,5f9,5fa,5fb,5fc,5fd,5fe
srshl 5fj,5fk,5fl,5fm,5fn,5fo,5fp,5fq,5fr,5fs,5ft,5fu,5fv,5fw,5fx,5fy,5fz,5g0,5g1,5g2,5g3,5g4,5g5,5g6,5g7,5g8,5g9,5ga
srshlr 5ff,5fg,5fh,5fi
srshr 5gb,5gc,5gd,5ge,5gf,5gg,5gh,5gi,5gj,5gk,5gl,5gm
srsra 5gn,5go,5gp,5gq,5gr,5gs,5gt,5gu,5gv,5gw,5gx,5gy
ssbb 214
sshl 5hb,5hc,5hd,5he,5hf,5hg,5hh,5hi
sshll 5h6,5h7,5ha
sshll2 5h5,5h8,5h9
sshllb 5gz,5h0,5h1
sshllt 5h2,5h3,5h4
sshr 5hj,5hk,5hl,5hm,5hn,5ho,5hp,5hq
ssra 5hr,5hs,5ht,5hu,5hv,5hw,5hx,5hy,5hz,5i0,5i1,5i2
ssubl 5jj,5jk,5jn
ssubl2 5ji,5jl,5jm
ssublb 5j9,5ja,5jb
ssublbt 5j6,5j7,5j8
ssublt 5jf,5jg,5jh
ssubltb 5jc,5jd,5je
ssubw 5jv,5jw,5jz
ssubw2 5ju,5jx,5jy
ssubwb 5jo,5jp,5jq
ssubwt 5jr,5js,5jt
st1 5ks,5kt,5ku,5kv,5kw,5kx,5ky,5kz,5l0,5l1,5l2,5l3,5l4,5l5,5l6,5l7,5lm,5ln,5lo,5lp,5lq,5lr,5ls,5lt,5lu,5lv,5lw,5lx,5ly,5lz,5m0,5m1,5m2,5m3,5m4,5m5,5m6,5m7,5m8,5m9,5ma,5mb,5mc,5md,5me,5mf,5mg,5mh,5mi,5mj,5mk,5ml,5mm,5mn,5mo,5mp,5mq,5mr,5ms,5mt,5mu,5mv,5mw,5mx,5nm,5nn,5no,5np,5nq,5nr,5ns,5nt
st1b 5i3,5i4,5i5,5i6,5i7,5i8,5i9,5k0,5k1,5k2,5k3,5k4,5k5,5k6,5k7,5k8,5k9,5ka,5kb,5kc,5kd,5ke,5kf,5nc,5nh
st1d 5ia,5ib,5ic,5id,5ie,5if,5ig,5kg,5kh,5ki,5kj,5kk,5kl,5km,5kn,5ko,5kp,5kq,5kr,5nd,5ni
st1h 5ih,5ii,5ij,5ik,5il,5im,5in,5io,5ip,5iq,5ir,5is,5l8,5l9,5la,5lb,5lc,5ld,5le,5lf,5lg,5lh,5li,5lj,5lk,5ll,5ne,5nj
st1q 5it,5nf,5nk
st1w 5iu,5iv,5iw,5ix,5iy,5iz,5j0,5j1,5j2,5j3,5j4,5j5,5my,5mz,5n0,5n1,5n2,5n3,5n4,5n5,5n6,5n7,5n8,5n9,5na,5nb,5ng,5nl
st2 5o5,5o6,5o7,5o8,5o9,5oa,5ob,5oc,5od,5oe,5of,5og,5oh,5oi,5ol,5om,5on,5oo,5op,5oq,5or,5os
st2b 5nu,5nv
st2d 5nw,5nx
st2g 5ny,5nz,5o0
st2h 5o1,5o2
st2q 5o3,5o4
st2w 5oj,5ok
st3 5p1,5p2,5p3,5p4,5p5,5p6,5p7,5p8,5p9,5pa,5pb,5pc,5pd,5pe,5ph,5pi,5pj,5pk,5pl,5pm,5pn,5po
st3b 5ot,5ou
st3d 5ov,5ow
st3h 5ox,5oy
st3q 5oz,5p0
st3w 5pf,5pg
st4 5pt,5pu,5pv,5pw,5px,5py,5pz,5q0,5q1,5q2,5q3,5q4,5q5,5q6,5qd,5qe,5qf,5qg,5qh,5qi,5qj,5qk
st4b 5pp,5pq
st4d 5pr,5ps
st4h 5q7,5q8
st4q 5q9,5qa
st4w 5qb,5qc
st64b 5ql
st64bv 5qm
st64bv0 5qn
stadd 3o6,3o7
staddb 3o0
staddh 3o1
staddl 3o4,3o5
staddlb 3o2
staddlh 3o3
stbfadd 5qo
stbfaddl 5qp
stbfmax 5qq
stbfmaxl 5qr
stbfmaxnm 5qs
stbfmaxnml 5qt
stbfmin 5qu
stbfminl 5qv
stbfminnm 5qw
stbfminnml 5qx
stclr 3q9,3qa
stclrb 3pz
stclrh 3q0
stclrl 3q3,3q4
stclrlb 3q1
stclrlh 3q2
stcph 5qy
steor 3qp,3qq
steorb 3qj
steorh 3qk
steorl 3qn,3qo
steorlb 3ql
steorlh 3qm
stfadd 5qz,5r0,5r4
stfaddl 5r1,5r2,5r3
stfmax 5r5,5r6,5rg
stfmaxl 5r7,5r8,5r9
stfmaxnm 5ra,5rb,5rf
stfmaxnml 5rc,5rd,5re
stfmin 5rh,5ri,5rs
stfminl 5rj,5rk,5rl
stfminnm 5rm,5rn,5rr
stfminnml 5ro,5rp,5rq
stg 5rv,5ry,5rz
stgm 5rt
stgp 5ru,5rw,5rx
stilp 5s0,5s1,5s2,5s3
stl1 5s4
stllr 5s7,5s8
stllrb 5s5
stllrh 5s6
stlp 5s9
stlr 5sc,5sd,5se,5sf
stlrb 5sa
stlrh 5sb
stltxr 5sg,5sh
stlur 5sk,5sl,5sm,5sn,5so,5sp,5sq
stlurb 5si
stlurh 5sj
stlxp 5sr,5ss
stlxr 5sv,5sw
stlxrb 5st
stlxrh 5su
stmopa 5sx,5sy
stnp 5sz,5t0,5t1,5t2,5t3
stnt1b 5t4,5t5,5t6,5t7,5t8,5t9,5ta,5tb,5tc,5td,5te,5tf
stnt1d 5tg,5th,5ti,5tj,5tk,5tl,5tm,5tn,5to,5tp,5tq
stnt1h 5tr,5ts,5tt,5tu,5tv,5tw,5tx,5ty,5tz,5u0,5u1,5u2
stnt1w 5u3,5u4,5u5,5u6,5u7,5u8,5u9,5ua,5ub,5uc,5ud,5ue
stp 5uf,5ug,5uh,5ui,5uj,5uk,5ul,5um,5un,5uo,5up,5uq,5ur,5us,5ut
str 5uz,5v0,5v1,5v2,5v3,5v4,5v5,5v6,5v7,5v8,5ve,5vf,5vg,5vh,5vi,5vj,5vk,5vl,5vm,5vn,5vo,5vp,5vq,5vr,5vs,5vt,5vu,5vv,5vw,5vx,5vy,5vz,5w0,5w1,5w2,5w3,5w4,5w5,5w6
strb 5uu,5uv,5uw,5ux,5uy
strh 5v9,5va,5vb,5vc,5vd
stset 3yi,3yj
stsetb 3y8
stseth 3y9
stsetl 3yc,3yd
stsetlb 3ya
stsetlh 3yb
stshh 5w7
stsmax 3yy,3yz
stsmaxb 3ys
stsmaxh 3yt
stsmaxl 3yw,3yx
stsmaxlb 3yu
stsmaxlh 3yv
stsmin 3ze,3zf
stsminb 3z8
stsminh 3z9
stsminl 3zc,3zd
stsminlb 3za
stsminlh 3zb
sttadd 3zm,3zn
sttaddl 3zk,3zl
sttclr 3zu,3zv
sttclrl 3zs,3zt
sttnp 5w8,5w9
sttp 5wa,5wb,5wc,5wd,5we,5wf
sttr 5wi,5wj
sttrb 5wg
sttrh 5wh
sttset 40j,40k
sttsetl 40h,40i
sttxr 5wk,5wl
stumax 411,412
stumaxb 40v
stumaxh 40w
stumaxl 40z,410
stumaxlb 40x
stumaxlh 40y
stumin 41h,41i
stuminb 41b
stuminh 41c
stuminl 41f,41g
stuminlb 41d
stuminlh 41e
stur 5wn,5wo,5wq,5wr,5ws,5wt,5wu
sturb 5wm
sturh 5wp
stxp 5wv,5ww
stxr 5wz,5x0
stxrb 5wx
stxrh 5wy
stz2g 5x1,5x2,5x3
stzg 5x5,5x6,5x7
stzgm 5x4
sub 5y7,5y8,5y9,5ya,5yb,5yc,5yd,5ye,5yf,5yg,5yh,5yi,5yj,5yk,5yl,5ym,5yn,5yo,5yp,5yq,5yr,5ys,5yt,5yu,5yw,5yx,5yy,5yz,5z1,5z2,5z3,5z4,5z5,5z6,5z7,5z8,5z9,5za,5zb
subg 5x8
subhn 5xf,5xh,5xk
subhn2 5xg,5xi,5xj
subhnb 5x9,5xa,5xb
subhnt 5xc,5xd,5xe
subp 5xl,5xo,5xp,5xq,5xr
subps 5xm
subpt 5xn,5yv,5z0
subr 5xs,5xt,5xu,5xv,5xw,5xx,5xy,5xz
subs 5y0,5y1,5y2,5y3,5y4,5y5,5y6
sudot 5zc,5zd,5ze,5zf,5zg,5zh,5zi
sumlall 5zj,5zk,5zl,5zm,5zn
sumop4a 5zo,5zp,5zq,5zr,5zs,5zt,5zu,5zv
sumop4s 5zw,5zx,5zy,5zz,600,601,602,603
sumopa 604,605
sumops 606,607
sunpk 60e,60f,60g,60h,60i,60j
sunpkhi 608,609,60a
sunpklo 60b,60c,60d
suqadd 60k,60l,60m,60n,60o,60p,60q,60r,60s,60t,60u,60v,60w,60x,60y
sutmopa 60z
suvdot 610
svc 611
svdot 612,613,614
swp 61v,61w
swpa 61b,61c
swpab 615
swpah 616
swpal 619,61a
swpalb 617
swpalh 618
swpb 61d
swph 61e
swpl 61h,61i
swplb 61f
swplh 61g
swpp 61j
swppa 61k
swppal 61l
swppl 61m
swpt 61t,61u
swpta 61p,61q
swptal 61n,61o
swptl 61r,61s
sxtb 61x,61y,61z,620,621,622
sxth 623,624,625,626
sxtw 627,628
sys 62c
sysl 629
sysp 62a,62b
tbl 62h,62i,62j,62k,62l,62m,62n,62o,62p,62q,62r,62s,62t,62u,62v,62w
tblq 62d,62e,62f,62g
tbnz 62x,62y
tbx 633,634,635,636,637,638,639,63a,63b,63c,63d,63e
tbxq 62z,630,631,632
tbz 63f,63g
tchangeb 63h,63i
tchangef 63j,63k
tenter 63l
texit 63m
tlbi 62c
tlbip 62a,62b
trcit 63n
trn1 63o,63p,63q,63r,63s,63t,63u,63v,63w,63x,63y,63z,640,641,642,643
trn2 644,645,646,647,648,649,64a,64b,64c,64d,64e,64f,64g,64h,64i,64j
tsb 64k
tst 1ef,1eg,1eh,1ei
uaba 650,651,652,653,654,655,656,657,658,659
uabal 64r,64s,64t,64v,64w,64z
uabal2 64u,64x,64y
uabalb 64l,64m,64n
uabalt 64o,64p,64q
uabd 65m,65n,65o,65p,65q,65r,65s,65t,65u,65v
uabdl 65h,65i,65l
uabdl2 65g,65j,65k
uabdlb 65a,65b,65c
uabdlt 65d,65e,65f
uadalp 65w,65x,65y,65z,660,661,662,663,664
uaddl 66n,66o,66r
uaddl2 66m,66p,66q
uaddlb 665,666,667
uaddlp 668,669,66a,66b,66c,66d
uaddlt 66e,66f,66g
uaddlv 66h,66i,66j,66k,66l
uaddv 66s,66t,66u,66v
uaddw 673,674,677
uaddw2 672,675,676
uaddwb 66w,66x,66y
uaddwt 66z,670,671
ubfm 678,679
uclamp 67a,67b,67c,67d,67e,67f,67g,67h,67i,67j,67k,67l
ucvtf 67m,67n,67o,67s,67t,67u,67v,67w,67x,67y,67z,680,681,682,683,684,685,686,687,688,689,68a,68b,68c,68d,68e,68f,68g,68h,68i,68j,68k,68l,68m,68n,68o,68p,68q,68r,68s,68t,68u,68v,68w,68x,68y,68z,690,691,692,693
ucvtflt 67p,67q,67r
udf 694
udiv 697,698,699,69a
udivr 695,696
udot 69b,69c,69d,69e,69f,69g,69h,69i,69j,69k,69l,69m,69n,69o,69p,69q,69r,69s,69t,69u,69v,69w,69x,69y,69z,6a0,6a1,6a2,6a3,6a4
uhadd 6a5,6a6,6a7,6a8,6a9,6aa,6ab,6ac,6ad,6ae
uhsub 6aj,6ak,6al,6am,6an,6ao,6ap,6aq,6ar,6as
uhsubr 6af,6ag,6ah,6ai
umaddl 6at
umax 6bh,6bi,6bj,6bk,6bl,6bm,6bn,6bo,6bp,6bq,6br,6bs,6bt,6bu,6bv,6bw,6bx,6by,6bz,6c0,6c1,6c2,6c3,6c4,6c5,6c6,6c7,6c8,6c9,6ca,6cb,6cc,6cd,6ce
umaxp 6au,6av,6aw,6ax,6ay,6az,6b0,6b1,6b2,6b3
umaxqv 6b4,6b5,6b6,6b7
umaxv 6b8,6b9,6ba,6bb,6bc,6bd,6be,6bf,6bg
umin 6d2,6d3,6d4,6d5,6d6,6d7,6d8,6d9,6da,6db,6dc,6dd,6de,6df,6dg,6dh,6di,6dj,6dk,6dl,6dm,6dn,6do,6dp,6dq,6dr,6ds,6dt,6du,6dv,6dw,6dx,6dy,6dz
uminp 6cf,6cg,6ch,6ci,6cj,6ck,6cl,6cm,6cn,6co
uminqv 6cp,6cq,6cr,6cs
uminv 6ct,6cu,6cv,6cw,6cx,6cy,6cz,6d0,6d1
umlal 6eq,6er,6es,6et,6eu,6ev,6ew,6ex,6ez,6f0,6f1,6f2,6f7
umlal2 6ey,6f3,6f4,6f5,6f6
umlalb 6e0,6e1,6e2,6e3,6e4
umlall 6e5,6e6,6e7,6e8,6e9,6ea,6eb,6ec,6ed,6ee,6ef,6eg,6eh,6ei,6ej,6ek
umlalt 6el,6em,6en,6eo,6ep
umlsl 6fy,6fz,6g0,6g1,6g2,6g3,6g4,6g5,6g7,6g8,6g9,6ga,6gf
umlsl2 6g6,6gb,6gc,6gd,6ge
umlslb 6f8,6f9,6fa,6fb,6fc
umlsll 6fd,6fe,6ff,6fg,6fh,6fi,6fj,6fk,6fl,6fm,6fn,6fo,6fp,6fq,6fr,6fs
umlslt 6ft,6fu,6fv,6fw,6fx
ummla 6gg,6gh
umnegl 6hk
umop4a 6gi,6gj,6gk,6gl,6gm,6gn,6go,6gp,6gq,6gr,6gs,6gt
umop4s 6gu,6gv,6gw,6gx,6gy,6gz,6h0,6h1,6h2,6h3,6h4,6h5
umopa 6h6,6h7,6h8
umops 6h9,6ha,6hb
umov 6hc,6hd,6he,6hf,6hg,6hh,6hi,6hj
umsubl 6hk
umulh 6hl,6hm,6hn,6ho,6hp,6hq,6hr,6hs,6ht
umull 6at,6i5,6i6,6i7,6i8,6id
umull2 6i4,6i9,6ia,6ib,6ic
umullb 6hu,6hv,6hw,6hx,6hy
umullt 6hz,6i0,6i1,6i2,6i3
uqadd 6ie,6if,6ig,6ih,6ii,6ij,6ik,6il,6im,6in,6io,6ip,6iq,6ir,6is,6it,6iu,6iv,6iw,6ix,6iy,6iz,6j0
uqcvt 6j4,6j5,6j6
uqcvtn 6j1,6j2,6j3
uqdecb 6j7,6j8
uqdecd 6j9,6ja,6jb
uqdech 6jc,6jd,6je
uqdecp 6jf,6jg,6jh,6ji,6jj,6jk,6jl,6jm,6jn,6jo,6jp
uqdecw 6jq,6jr,6js
uqincb 6jt,6ju
uqincd 6jv,6jw,6jx
uqinch 6jy,6jz,6k0
uqincp 6k1,6k2,6k3,6k4,6k5,6k6,6k7,6k8,6k9,6ka,6kb
uqincw 6kc,6kd,6ke
uqrshl 6kj,6kk,6kl,6km,6kn,6ko,6kp,6kq,6kr,6ks,6kt,6ku,6kv,6kw,6kx
uqrshlr 6kf,6kg,6kh,6ki
uqrshr 6lh,6li,6lj
uqrshrn 6l4,6l5,6l6,6l7,6l8,6l9,6la,6lc,6ld,6lg
uqrshrn2 6lb,6le,6lf
uqrshrnb 6ky,6kz,6l0
uqrshrnt 6l1,6l2,6l3
uqshl 6lo,6lp,6lq,6lr,6ls,6lt,6lu,6lv,6lw,6lx,6ly,6lz,6m0,6m1,6m2,6m3,6m4,6m5,6m6,6m7,6m8,6m9,6ma,6mb,6mc,6md,6me,6mf,6mg,6mh
uqshlr 6lk,6ll,6lm,6ln
uqshrn 6mo,6mp,6mq,6mr,6ms,6mu,6mv,6my
uqshrn2 6mt,6mw,6mx
uqshrnb 6mi,6mj,6mk
uqshrnt 6ml,6mm,6mn
uqsub 6n3,6n4,6n5,6n6,6n7,6n8,6n9,6na,6nb,6nc,6nd,6ne,6nf,6ng,6nh,6ni,6nj,6nk,6nl,6nm,6nn,6no,6np
uqsubr 6mz,6n0,6n1,6n2
uqxtn 6nx,6ny,6nz,6o0,6o1,6o4
uqxtn2 6nw,6o2,6o3
uqxtnb 6nq,6nr,6ns
uqxtnt 6nt,6nu,6nv
urecpe 6o5,6o6,6o7,6o8
urhadd 6o9,6oa,6ob,6oc,6od,6oe,6of,6og,6oh,6oi
urshl 6on,6oo,6op,6oq,6or,6os,6ot,6ou,6ov,6ow,6ox,6oy,6oz,6p0,6p1,6p2,6p3,6p4,6p5,6p6,6p7,6p8,6p9,6pa,6pb,6pc,6pd,6pe
urshlr 6oj,6ok,6ol,6om
urshr 6pf,6pg,6ph,6pi,6pj,6pk,6pl,6pm,6pn,6po,6pp,6pq
ursqrte 6pr,6ps,6pt,6pu
ursra 6pv,6pw,6px,6py,6pz,6q0,6q1,6q2,6q3,6q4,6q5,6q6
usdot 6q7,6q8,6q9,6qa,6qb,6qc,6qd,6qe,6qf,6qg,6qh,6qi
ushl 6qv,6qw,6qx,6qy,6qz,6r0,6r1,6r2
ushll 6qq,6qr,6qu
ushll2 6qp,6qs,6qt
ushllb 6qj,6qk,6ql
ushllt 6qm,6qn,6qo
ushr 6r3,6r4,6r5,6r6,6r7,6r8,6r9,6ra
usmlall 6rb,6rc,6rd,6re,6rf,6rg,6rh,6ri
usmmla 6rj,6rk
usmop4a 6rl,6rm,6rn,6ro,6rp,6rq,6rr,6rs
usmop4s 6rt,6ru,6rv,6rw,6rx,6ry,6rz,6s0
usmopa 6s1,6s2
usmops 6s3,6s4
usqadd 6s5,6s6,6s7,6s8,6s9,6sa,6sb,6sc,6sd,6se,6sf,6sg,6sh,6si,6sj
usra 6sk,6sl,6sm,6sn,6so,6sp,6sq,6sr,6ss,6st,6su,6sv
ustmopa 6sw
usubl 6t4,6t5,6t8
usubl2 6t3,6t6,6t7
usublb 6sx,6sy,6sz
usublt 6t0,6t1,6t2
usubw 6tg,6th,6tk
usubw2 6tf,6ti,6tj
usubwb 6t9,6ta,6tb
usubwt 6tc,6td,6te
usvdot 6tl
utmopa 6tm,6tn
uunpk 6tu,6tv,6tw,6tx,6ty,6tz
uunpkhi 6to,6tp,6tq
uunpklo 6tr,6ts,6tt
uvdot 6u0,6u1,6u2
uxtb 6u3,6u4,6u5,6u6,6u7,6u8
uxth 6u9,6ua,6ub,6uc
uxtw 6ud,6ue
uzp 6vj,6vk,6vl,6vm,6vn,6vo,6vp,6vq,6vr,6vs
uzp1 6uf,6ug,6uh,6ui,6uj,6uk,6ul,6um,6un,6uo,6up,6uq,6ur,6us,6ut,6uu
uzp2 6uv,6uw,6ux,6uy,6uz,6v0,6v1,6v2,6v3,6v4,6v5,6v6,6v7,6v8,6v9,6va
uzpq1 6vb,6vc,6vd,6ve
uzpq2 6vf,6vg,6vh,6vi
wfe 3bx
wfet 6vt
wfi 3bx
wfit 6vu
whilege 6vv,6vw,6vx,6vy,6vz,6w0,6w1,6w2,6w3,6w4,6w5,6w6,6w7,6w8,6w9,6wa
whilegt 6wb,6wc,6wd,6we,6wf,6wg,6wh,6wi,6wj,6wk,6wl,6wm,6wn,6wo,6wp,6wq
whilehi 6wr,6ws,6wt,6wu,6wv,6ww,6wx,6wy,6wz,6x0,6x1,6x2,6x3,6x4,6x5,6x6
whilehs 6x7,6x8,6x9,6xa,6xb,6xc,6xd,6xe,6xf,6xg,6xh,6xi,6xj,6xk,6xl,6xm
whilele 6xn,6xo,6xp,6xq,6xr,6xs,6xt,6xu,6xv,6xw,6xx,6xy,6xz,6y0,6y1,6y2
whilelo 6y3,6y4,6y5,6y6,6y7,6y8,6y9,6ya,6yb,6yc,6yd,6ye,6yf,6yg,6yh,6yi
whilels 6yj,6yk,6yl,6ym,6yn,6yo,6yp,6yq,6yr,6ys,6yt,6yu,6yv,6yw,6yx,6yy
whilelt 6yz,6z0,6z1,6z2,6z3,6z4,6z5,6z6,6z7,6z8,6z9,6za,6zb,6zc,6zd,6ze
whilerw 6zf,6zg,6zh,6zi
whilewr 6zj,6zk,6zl,6zm
wrffr 6zn
xaflag 6zo
xar 6zp,6zq,6zr,6zs,6zt
xpacd 6zu
xpaci 6zv
xpaclri 6zw
xtn 6zy,6zz,702
xtn2 6zx,700,701
yield 3bx
zero 703,704,705,706,707,708,709,70a,70b,70c
zip 71h,71i,71j,71k,71l,71m,71n,71o,71p,71q
zip1 70d,70e,70f,70g,70h,70i,70j,70k,70l,70m,70n,70o,70p,70q,70r,70s
zip2 70t,70u,70v,70w,70x,70y,70z,710,711,712,713,714,715,716,717,718
zipq1 719,71a,71b,71c
zipq2 71d,71e,71f,71g`;
export const FORMS: string = `











































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































abs:0,0,1
abs:1,1,1
abs:2,2,2
abs:2,3,2
abs:2,4,2
abs:2,5,2
abs:3,6,3
abs:3,7,3
abs:3,8,3
abs:3,9,3
abs:4,a,4,b
abs:5,c,4
abs:5,d,4,e
abs:4,f,4,g
abs:5,h,4,i
abs:4,j,4,k
abs:4,l,4,m
abs:5,n,4,o
adclb:6,p,5
adclb:6,q,5
adclt:6,p,5
adclt:6,q,5
adcs:7,r,0
adcs:8,s,0
adc:7,r,0
adc:8,s,0
addg:9,t,6
addha:a,u,7
addha:b,v,8
addhnb:c,w,5
addhnb:c,x,5
addhnb:c,y,5
addhnt:6,w,5
addhnt:6,x,5
addhnt:6,y,5
addhn:d,z,4,10
addhn2:e,11,4,12
addhn:d,13,4,14
addhn2:e,15,4,16
addhn2:e,17,4,18
addhn:d,19,4,1a
addpl:f,1b,2
addpt:g,1c,9 addpt:h,s,9
addp:i,1d,5
addp:i,1e,5
addp:i,1f,5
addp:i,1g,5
addp:j,1h,4,18
addp:k,1i,4,10
addp:j,1j,4,1k
addp:l,1l,4,1m
addp:k,1n,4,14
addp:j,1o,4,12
addp:j,1p,4,16
addp:k,1q,4,1a
addqp:c,1r,a
addqp:c,p,a
addqp:c,1s,a
addqp:c,q,a
addqv:m,1t,b
addqv:m,1u,b
addqv:m,1v,b
addqv:m,1w,b
addspl:f,1b,8
addsubp:c,1r,a
addsubp:c,p,a
addsubp:c,1s,a
addsubp:c,q,a
addsvl:f,1b,8
cmn:n,1x,0 cmn:o,1y,0 adds:p,1z,0 adds:q,20,0
cmn:r,21,0 cmn:s,22,0 cmn:t,23,0 cmn:u,0,0 adds:v,24,0 adds:w,25,0 adds:x,26,0 adds:y,r,0
cmn:z,21,0 cmn:10,0,0 cmn:11,27,0 cmn:12,28,0 cmn:13,29,0 cmn:14,2a,0 cmn:15,2b,0 cmn:16,2c,0 cmn:17,2d,0 cmn:18,2e,0 cmn:19,2f,0 cmn:1a,2g,0 cmn:1b,2h,0 cmn:1c,2i,0 cmn:1d,2j,0 cmn:1e,2k,0 cmn:1f,2l,0 cmn:1g,2m,0 adds:1h,24,0 adds:1i,r,0 adds:1j,2n,0 adds:1k,2o,0 adds:1l,2p,0 adds:1m,2q,0 adds:1n,2r,0 adds:1o,2s,0 adds:1p,2t,0 adds:1q,2u,0 adds:1r,2v,0 adds:1s,2w,0 adds:1t,2x,0 adds:1u,2y,0 adds:1v,2z,0 adds:1w,30,0 adds:1x,31,0 adds:1y,32,0
cmn:1z,33,0 cmn:20,34,0 adds:21,35,0 adds:22,1b,0
cmn:23,36,0 cmn:24,37,0 cmn:25,38,0 cmn:26,1,0 adds:27,1c,0 adds:28,39,0 adds:29,3a,0 adds:2a,s,0
cmn:2b,3b,0 cmn:2c,3c,0 cmn:2d,3d,0 cmn:2e,3e,0 cmn:2f,3f,0 cmn:2g,3g,0 cmn:2h,3h,0 cmn:2i,3i,0 cmn:2j,3j,0 cmn:2k,3k,0 cmn:2l,3l,0 cmn:2m,3m,0 adds:2n,3n,0 adds:2o,3o,0 adds:2p,3p,0 adds:2q,3q,0 adds:2r,3r,0 adds:2s,3s,0 adds:2t,3t,0 adds:2u,3u,0 adds:2v,3v,0 adds:2w,3w,0 adds:2x,3x,0 adds:2y,3y,0
cmn:2z,36,0 cmn:30,1,0 cmn:31,3z,0 cmn:32,40,0 cmn:33,41,0 cmn:34,42,0 adds:35,1c,0 adds:36,s,0 adds:37,43,0 adds:38,44,0 adds:39,45,0 adds:3a,46,0
addva:a,u,7
addva:b,v,8
addvl:f,1b,2
addv:3b,47,4,48
addv:3c,49,4,4a
addv:3d,4b,4,4c
addv:3e,4d,4,4e
addv:3f,4f,4,4g
mov:3g,0,0 mov:3h,0,0 add:3i,1z,0 add:3j,20,0
add:v,24,0 add:w,25,0 add:x,26,0 add:y,r,0
add:3k,24,0 add:3l,r,0 add:3m,24,0 add:3n,r,0 add:3o,2n,0 add:3p,2o,0 add:3q,2p,0 add:3r,2q,0 add:3s,2r,0 add:3t,2s,0 add:3u,2t,0 add:3v,2u,0 add:3w,2v,0 add:3x,2w,0 add:3y,2x,0 add:3z,2y,0 add:40,2z,0 add:41,30,0 add:42,31,0 add:43,32,0
mov:44,1,0 mov:45,1,0 add:46,35,0 add:47,1b,0
add:27,1c,0 add:28,39,0 add:29,3a,0 add:2a,s,0
add:48,3n,0 add:49,3o,0 add:4a,3p,0 add:4b,3q,0 add:4c,3r,0 add:4d,3s,0 add:4e,3t,0 add:4f,3u,0 add:4g,3v,0 add:4h,3w,0 add:4i,3x,0 add:4j,3y,0
add:4k,1c,0 add:4l,s,0 add:4m,1c,0 add:4n,s,0 add:4o,43,0 add:4p,44,0 add:4q,45,0 add:4r,46,0
add:4s,4h,c
add:4s,4i,c
add:4s,4j,c
add:4s,4k,c
add:4t,4l,d
add:4t,4m,c
add:4u,4n,d
add:4u,4o,c
add:4v,4p,d
add:4v,4q,c
add:4w,4r,c
add:4w,4s,c
add:4w,4t,c
add:4w,4u,c
add:4x,4v,d
add:4x,4w,c
add:4y,4x,d add:4z,4y,d
add:4y,4z,c add:4z,50,c
add:50,51,d
add:50,52,c
add:51,53,2
add:52,54,2 add:53,55,2 add:51,54,2
add:52,56,2 add:53,57,2 add:51,56,2
add:52,58,2 add:53,59,2 add:51,58,2
add:i,1d,2
addpt:i,1e,e
add:i,1e,2
add:i,1f,2
add:i,1g,2
add:c,1r,2
addpt:c,p,e
add:c,p,2
add:c,1s,2
add:c,q,2
add:j,1h,4,18
add:k,5a,4
add:k,1i,4,10
add:j,1j,4,1k
add:k,1n,4,14
add:j,1o,4,12
add:j,1p,4,16
add:k,1q,4,1a
adr:54,5b,0
adrp:55,5b,0
adr:c,5c,f
adr:56,5d,f
adr:57,5d,f
adr:58,5d,f
adr:c,5e,f
adr:56,5f,f
adr:57,5f,f
adr:58,5f,f
adr:c,5g,f
adr:56,5h,f
adr:57,5h,f
adr:58,5h,f
adr:c,5i,f
adr:56,5j,f
adr:57,5j,f
adr:58,5j,f
aesdimc:59,5k,g
aesdimc:5a,5l,g
aesd:59,5k,g
aesd:5a,5l,g
aesd:5b,1r,h
aesd:5c,a,i,b
aesemc:59,5k,g
aesemc:5a,5l,g
aese:59,5k,g
aese:5a,5l,g
aese:5b,1r,h
aese:5c,a,i,b
aesimc:5d,5m,h
aesimc:4,a,i,b
aesmc:5d,5m,h
aesmc:4,a,i,b
andqv:m,1t,b
andqv:m,1u,b
andqv:m,1v,b
andqv:m,1w,b
tst:5e,5n,0 ands:5f,5o,0
tst:r,21,0 tst:s,22,0 tst:t,23,0 tst:5g,5p,0 tst:u,0,0 ands:v,24,0 ands:w,25,0 ands:x,26,0 ands:5h,5q,0 ands:y,r,0
tst:5i,5r,0 ands:5j,5s,0
tst:23,36,0 tst:24,37,0 tst:25,38,0 tst:5k,5t,0 tst:26,1,0 ands:27,1c,0 ands:28,39,0 ands:29,3a,0 ands:5l,5u,0 ands:2a,s,0
movs:5m,5v,2,5v,j movs:5n,5v,2,5v,j movs:5o,5v,2,5v,j movs:5p,5v,2,5v,j ands:5q,5w,2
andv:3,5x,2
andv:3,5y,2
andv:3,5z,2
andv:3,60,2
and:5r,5o,0
and:v,24,0 and:w,25,0 and:x,26,0 and:5h,5q,0 and:y,r,0
and:5s,5s,0
and:27,1c,0 and:28,39,0 and:29,3a,0 and:5l,5u,0 and:2a,s,0
mov:5m,5v,2,5v,j mov:5n,5v,2,5v,j mov:5o,5v,2,5v,j mov:5p,5v,2,5v,j and:5q,5w,2
and:5t,61,2,61,j and:5u,62,2,62,j and:5v,63,2,63,j and:5w,64,2
and:i,1d,2
and:i,1e,2
and:i,1f,2
and:i,1g,2
and:c,p,2
and:j,1h,4,18
and:k,1q,4,1a
apas:5x,65,0
asrd:5y,66,2
asrd:5z,67,2
asrd:60,68,2
asrd:61,69,2
asrr:i,1d,2
asrr:i,1e,2
asrr:i,1f,2
asrr:i,1g,2
asr:7,r,0
asr:8,s,0
asr:i,6a,2
asr:i,6b,2
asr:i,6c,2
asr:c,6d,2
asr:c,6e,2
asr:c,6f,2
asr:5y,66,2
asr:5z,67,2
asr:60,68,2
asr:61,69,2
asr:i,1d,2
asr:i,1e,2
asr:i,1f,2
asr:i,1g,2
asr:62,53,2
asr:63,54,2
asr:64,56,2
asr:65,58,2
autda:66,1,k
autdb:66,1,k
autdza:67,65,k
autdzb:67,65,k
autia:66,1,k
autia1716:68,6g,0,6g,k hint:69,6h,0
autia171615:68,6g,l
autiasp:68,6g,0,6g,k hint:6a,6h,0
autiasppc:6b,6i,l
autiasppcr:5x,65,l
autiaz:68,6g,0,6g,k hint:6c,6h,0
autib:66,1,k
autib1716:68,6g,0,6g,k hint:6d,6h,0
autib171615:68,6g,l
autibsp:68,6g,0,6g,k hint:6e,6h,0
autibsppc:6b,6i,l
autibsppcr:5x,65,l
autibz:68,6g,0,6g,k hint:6f,6h,0
autiza:67,65,k
autizb:67,65,k
axflag:68,6g,m
b:6g,6i,0
bcax:6h,6j,n,6k
bcax:6i,6l,5
bc:6j,6m,o bc:6k,6n,o bc:6l,6o,o bc:6m,6p,o bc:6n,6q,o bc:6o,6r,o bc:6p,6s,o bc:6q,6t,o bc:6r,6u,o bc:6s,6v,o bc:6t,6w,o bc:6u,6x,o bc:6v,6y,o bc:6w,6z,o bc:6x,70,o bc:6y,71,o
bdep:c,1r,p
bdep:c,p,p
bdep:c,1s,p
bdep:c,q,p
bext:c,1r,p
bext:c,p,p
bext:c,1s,p
bext:c,q,p
bfdot:6z,72,q,73
bfdot:70,74,q,73
bf1cvtl:71,75,r,m
bf1cvtl2:4,76,r,m
bf1cvtlt:72,77,s
bf1cvtl:73,78,t
bf1cvt:73,78,t
bf1cvt:72,77,s
bf2cvtl:71,75,r,m
bf2cvtl2:4,76,r,m
bf2cvtlt:72,77,s
bf2cvtl:73,78,t
bf2cvt:73,78,t
bf2cvt:72,77,s
bfadd:4v,79,u
bfadd:50,7a,u
bfadd:i,1f,v
bfadd:c,1s,v
bfclamp:74,7b,w
bfclamp:75,7c,w
bfclamp:6,1s,v
bfcvt:76,7d,q
bfcvtn:l,7e,q,i
bfcvtn2:5c,7f,q,m
bfcvtnt:2,7g,x
bfcvtnt:2,7h,3
bfcvtn:77,7i,s
bfcvtn:77,7j,c
bfcvt:77,7i,t
bfcvt:77,7j,c
bfcvt:2,7g,x
bfcvt:3,7h,3
bfdot:4t,7k,c
bfdot:78,7l,c
bfdot:4u,7m,c
bfdot:4x,7n,c
bfdot:79,7o,c
bfdot:4y,7p,c bfdot:4z,7q,c
bfdot:7a,7r,x
bfdot:6,7s,x
bfdot:7b,7t,q,10
bfdot:e,7u,q,12
bfmaxnm:7c,7v,w
bfmaxnm:4s,4j,w
bfmaxnm:7d,7w,w
bfmaxnm:4w,4t,w
bfmaxnm:i,1f,v
bfmax:7c,7v,w
bfmax:4s,4j,w
bfmax:7d,7w,w
bfmax:4w,4t,w
bfmax:i,1f,v
bfminnm:7c,7v,w
bfminnm:4s,4j,w
bfminnm:7d,7w,w
bfminnm:4w,4t,w
bfminnm:i,1f,v
bfmin:7c,7v,w
bfmin:4s,4j,w
bfmin:7d,7w,w
bfmin:4w,4t,w
bfmin:i,1f,v
bfmlalb:e,7u,q,12
bfmlalb:7e,7x,q,6g
bfmlalb:6,7s,x
bfmlalb:7f,7r,x
bfmlalt:e,7u,q,12
bfmlalt:7e,7x,q,6g
bfmlalt:6,7s,x
bfmlalt:7f,7r,x
bfmlal:7g,7y,c
bfmlal:7h,7z,c
bfmlal:7i,80,c
bfmlal:7j,81,c
bfmlal:7k,82,c
bfmlal:7l,83,c
bfmlal:7m,84,c
bfmlal:7n,85,c bfmlal:7o,86,c
bfmla:4t,87,u
bfmla:4u,88,u
bfmla:7p,89,u
bfmla:4x,8a,u
bfmla:4y,8b,u bfmla:4z,8c,u
bfmla:7q,8d,u
bfmla:7r,1f,v
bfmla:7f,8e,v
bfmlslb:7f,7r,y
bfmlslb:6,7s,y
bfmlslt:7f,7r,y
bfmlslt:6,7s,y
bfmlsl:7g,7y,c
bfmlsl:7h,7z,c
bfmlsl:7i,80,c
bfmlsl:7j,81,c
bfmlsl:7k,82,c
bfmlsl:7l,83,c
bfmlsl:7m,84,c
bfmlsl:7n,85,c bfmlsl:7o,86,c
bfmls:4t,87,u
bfmls:4u,88,u
bfmls:7p,89,u
bfmls:4x,8a,u
bfmls:4y,8b,u bfmls:4z,8c,u
bfmls:7q,8d,u
bfmls:7r,1f,v
bfmls:7f,8e,v
bfmmla:e,7u,q,12
bfmmla:6,1s,z
bfmmla:6,7s,10
bfmop4a:7s,8f,11
bfmop4a:7t,8g,12
bfmop4a:7u,8h,11
bfmop4a:7v,8i,12
bfmop4a:7w,8j,11
bfmop4a:7x,8k,12
bfmop4a:7y,8l,11
bfmop4a:7z,8m,12
bfmop4s:7s,8f,11
bfmop4s:7t,8g,12
bfmop4s:7u,8h,11
bfmop4s:7v,8i,12
bfmop4s:7w,8j,11
bfmop4s:7x,8k,12
bfmop4s:7y,8l,11
bfmop4s:7z,8m,12
bfmopa:80,8n,8
bfmopa:81,8o,u
bfmops:80,8n,8
bfmops:81,8o,u
bfmul:82,7v,13
bfmul:83,4j,13
bfmul:84,7w,13
bfmul:85,4t,13
bfmul:i,1f,v
bfmul:c,1s,v
bfmul:86,8e,v
bfm:87,8p,0
bfm:88,8q,0
bfscale:7c,7v,13
bfscale:4s,4j,13
bfscale:7d,7w,13
bfscale:4w,4t,13
bfscale:i,1f,14
bfsub:4v,79,u
bfsub:50,7a,u
bfsub:i,1f,v
bfsub:c,1s,v
bftmopa:89,8r,15
bftmopa:8a,8s,16
bfvdot:78,7l,c
bgrp:c,1r,p
bgrp:c,p,p
bgrp:c,1s,p
bgrp:c,q,p
bics:v,24,0 bics:w,25,0 bics:x,26,0 bics:5h,5q,0 bics:y,r,0
bics:27,1c,0 bics:28,39,0 bics:29,3a,0 bics:5l,5u,0 bics:2a,s,0
bics:5q,5w,2
bic:v,24,0 bic:w,25,0 bic:x,26,0 bic:5h,5q,0 bic:y,r,0
bic:27,1c,0 bic:28,39,0 bic:29,3a,0 bic:5l,5u,0 bic:2a,s,0
bic:5q,5w,2
bic:i,1d,2
bic:i,1e,2
bic:i,1f,2
bic:i,1g,2
bic:c,p,2
bic:j,1h,4,18
bic:8b,8t,4,8u bic:8c,8v,4,8w
bic:8d,8x,4,8y bic:8c,8z,4,90
bic:8e,91,4,92 bic:8f,93,4,94
bic:8g,95,4,96 bic:8f,97,4,98
bic:k,1q,4,1a
bif:e,1h,4,18
bif:7b,1q,4,1a
bit:e,1h,4,18
bit:7b,1q,4,1a
bl:6g,6i,0
blr:5x,65,0
blraa:8h,1,k
blraaz:5x,65,k
blrab:8h,1,k
blrabz:5x,65,k
bmopa:80,99,c
bmops:80,99,c
br:5x,65,0
braa:8h,1,k
braaz:5x,65,k
brab:8h,1,k
brabz:5x,65,k
brb:8i,9a,17
brb:8j,9a,17
brk:8k,9b,0
brkas:8l,5v,2
brka:8m,9c,2
brka:8l,5v,2
brkbs:8l,5v,2
brkb:8m,9c,2
brkb:8l,5v,2
brkns:8n,5w,2
brkn:8n,5w,2
brkpas:5q,5w,2
brkpa:5q,5w,2
brkpbs:5q,5w,2
brkpb:5q,5w,2
bsl1n:6i,6l,5
bsl2n:6i,6l,5
bsl:6i,6l,5
bsl:e,1h,4,18
bsl:7b,1q,4,1a
b:6j,6m,0 b:6k,6n,0 b:6l,6o,0 b:6m,6p,0 b:6n,6q,0 b:6o,6r,0 b:6p,6s,0 b:6q,6t,0 b:6r,6u,0 b:6s,6v,0 b:6t,6w,0 b:6u,6x,0 b:6v,6y,0 b:6w,6z,0 b:6x,70,0 b:6y,71,0
cadd:8o,9d,5
cadd:8o,9e,5
cadd:8o,9f,5
cadd:8o,9g,5
casab:8p,9h,18
casah:8p,9h,18
casalb:8p,9h,18
casalh:8p,9h,18
casalt:8q,9i,19
casal:8p,9h,18
casal:8q,9i,18
casat:8q,9i,19
casa:8p,9h,18
casa:8q,9i,18
casb:8p,9h,18
cash:8p,9h,18
caslb:8p,9h,18
caslh:8p,9h,18
caslt:8q,9i,19
casl:8p,9h,18
casl:8q,9i,18
caspalt:8r,9j,19
caspal:8s,9k,18
caspal:8r,9j,18
caspat:8r,9j,19
caspa:8s,9k,18
caspa:8r,9j,18
casplt:8r,9j,19
caspl:8s,9k,18
caspl:8r,9j,18
caspt:8r,9j,19
casp:8s,9k,18
casp:8r,9j,18
cast:8q,9i,19
cas:8p,9h,18
cas:8q,9i,18
cbbeq:8t,20,1a
cbbge:8t,20,1a
cbbgt:8t,20,1a
cbbhi:8t,20,1a
cbbhs:8t,20,1a
cbbne:8t,20,1a
cbeq:8u,9l,1a
cbeq:8t,20,1a
cbeq:8v,9m,1a
cbeq:8w,1b,1a
cbge:8t,20,1a
cbge:8w,1b,1a
cbgt:8u,9l,1a
cbgt:8t,20,1a
cbgt:8v,9m,1a
cbgt:8w,1b,1a
cbheq:8t,20,1a
cbhge:8t,20,1a
cbhgt:8t,20,1a
cbhhi:8t,20,1a
cbhhs:8t,20,1a
cbhi:8u,9l,1a
cbhi:8t,20,1a
cbhi:8v,9m,1a
cbhi:8w,1b,1a
cbhne:8t,20,1a
cbhs:8t,20,1a
cbhs:8w,1b,1a
cblo:8u,9l,1a
cblo:8v,9m,1a
cblt:8u,9l,1a
cblt:8v,9m,1a
cbne:8u,9l,1a
cbne:8t,20,1a
cbne:8v,9m,1a
cbne:8w,1b,1a
cbnz:8x,1y,0
cbnz:8y,34,0
cbz:8x,1y,0
cbz:8y,34,0
ccmn:8z,9n,0
ccmn:90,9o,0
ccmn:91,9p,0
ccmn:92,9q,0
ccmp:8z,9n,0
ccmp:90,9o,0
ccmp:91,9p,0
ccmp:92,9q,0
cdot:93,9r,5
cdot:94,9s,5
cdot:95,9t,5
cdot:95,9u,5
cfinv:68,6g,1b
chkfeat:96,65,0,65,1c hint:97,6h,0
clasta:98,9v,2
clasta:99,9w,2
clasta:98,9x,2
clasta:98,9y,2
clasta:9a,9z,2
clasta:9b,a0,2
clasta:9c,a1,2
clasta:9d,a2,2
clasta:i,a3,2
clasta:i,a4,2
clasta:i,a5,2
clasta:i,a6,2
clastb:98,9v,2
clastb:99,9w,2
clastb:98,9x,2
clastb:98,9y,2
clastb:9a,9z,2
clastb:9b,a0,2
clastb:9c,a1,2
clastb:9d,a2,2
clastb:i,a3,2
clastb:i,a4,2
clastb:i,a5,2
clastb:i,a6,2
clrex:9e,6g,0 clrex:9f,6i,0
cls:0,0,0
cls:1,1,0
cls:2,2,2
cls:2,3,2
cls:2,4,2
cls:2,5,2
cls:3,6,3
cls:3,7,3
cls:3,8,3
cls:3,9,3
cls:4,a,4,b
cls:5,d,4,e
cls:5,h,4,i
cls:4,j,4,k
cls:4,l,4,m
cls:5,n,4,o
clz:0,0,0
clz:1,1,0
clz:2,2,2
clz:2,3,2
clz:2,4,2
clz:2,5,2
clz:3,6,3
clz:3,7,3
clz:3,8,3
clz:3,9,3
clz:4,a,4,b
clz:5,d,4,e
clz:5,h,4,i
clz:4,j,4,k
clz:4,l,4,m
clz:5,n,4,o
cmeq:j,1h,4,18
cmeq:9g,a7,4,a8
cmeq:k,5a,4
cmeq:9h,a9,4
cmeq:k,1i,4,10
cmeq:9h,aa,4,ab
cmeq:j,1j,4,1k
cmeq:9g,ac,4,ad
cmeq:k,1n,4,14
cmeq:9h,ae,4,af
cmeq:j,1o,4,12
cmeq:9g,ag,4,ah
cmeq:j,1p,4,16
cmeq:9g,ai,4,aj
cmeq:k,1q,4,1a
cmeq:9h,ak,4,al
cmge:j,1h,4,18
cmge:9g,a7,4,a8
cmge:k,5a,4
cmge:9h,a9,4
cmge:k,1i,4,10
cmge:9h,aa,4,ab
cmge:j,1j,4,1k
cmge:9g,ac,4,ad
cmge:k,1n,4,14
cmge:9h,ae,4,af
cmge:j,1o,4,12
cmge:9g,ag,4,ah
cmge:j,1p,4,16
cmge:9g,ai,4,aj
cmge:k,1q,4,1a
cmge:9h,ak,4,al
cmgt:j,1h,4,18
cmgt:9g,a7,4,a8
cmgt:k,5a,4
cmgt:9h,a9,4
cmgt:k,1i,4,10
cmgt:9h,aa,4,ab
cmgt:j,1j,4,1k
cmgt:9g,ac,4,ad
cmgt:k,1n,4,14
cmgt:9h,ae,4,af
cmgt:j,1o,4,12
cmgt:9g,ag,4,ah
cmgt:j,1p,4,16
cmgt:9g,ai,4,aj
cmgt:k,1q,4,1a
cmgt:9h,ak,4,al
cmhi:j,1h,4,18
cmhi:k,5a,4
cmhi:k,1i,4,10
cmhi:j,1j,4,1k
cmhi:k,1n,4,14
cmhi:j,1o,4,12
cmhi:j,1p,4,16
cmhi:k,1q,4,1a
cmhs:j,1h,4,18
cmhs:k,5a,4
cmhs:k,1i,4,10
cmhs:j,1j,4,1k
cmhs:k,1n,4,14
cmhs:j,1o,4,12
cmhs:j,1p,4,16
cmhs:k,1q,4,1a
cmla:94,am,5
cmla:93,an,5
cmla:95,9d,5
cmla:95,9e,5
cmla:95,9f,5
cmla:95,9g,5
cmle:9g,a7,4,a8
cmle:9h,a9,4
cmle:9h,aa,4,ab
cmle:9g,ac,4,ad
cmle:9h,ae,4,af
cmle:9g,ag,4,ah
cmle:9g,ai,4,aj
cmle:9h,ak,4,al
cmlt:9g,a7,4,a8
cmlt:9h,a9,4
cmlt:9h,aa,4,ab
cmlt:9g,ac,4,ad
cmlt:9h,ae,4,af
cmlt:9g,ag,4,ah
cmlt:9g,ai,4,aj
cmlt:9h,ak,4,al
cmpeq:9i,ao,2
cmpeq:9i,ap,2
cmpeq:9i,aq,2
cmpeq:9i,ar,2
cmpeq:9j,as,2
cmpeq:9j,at,2
cmpeq:9j,au,2
cmpeq:9j,av,2
cmpeq:9j,aw,2
cmpeq:9j,ax,2
cmpeq:9j,ay,2
cmpge:9i,ao,2
cmpge:9i,ap,2
cmpge:9i,aq,2
cmpge:9i,ar,2
cmpge:9j,as,2
cmpge:9j,at,2
cmpge:9j,au,2
cmpge:9j,av,2
cmpge:9j,aw,2
cmpge:9j,ax,2
cmpge:9j,ay,2
cmpgt:9i,ao,2
cmpgt:9i,ap,2
cmpgt:9i,aq,2
cmpgt:9i,ar,2
cmpgt:9j,as,2
cmpgt:9j,at,2
cmpgt:9j,au,2
cmpgt:9j,av,2
cmpgt:9j,aw,2
cmpgt:9j,ax,2
cmpgt:9j,ay,2
cmphi:9k,ao,2
cmphi:9k,ap,2
cmphi:9k,aq,2
cmphi:9k,ar,2
cmphi:9j,as,2
cmphi:9j,at,2
cmphi:9j,au,2
cmphi:9j,av,2
cmphi:9j,aw,2
cmphi:9j,ax,2
cmphi:9j,ay,2
cmphs:9k,ao,2
cmphs:9k,ap,2
cmphs:9k,aq,2
cmphs:9k,ar,2
cmphs:9j,as,2
cmphs:9j,at,2
cmphs:9j,au,2
cmphs:9j,av,2
cmphs:9j,aw,2
cmphs:9j,ax,2
cmphs:9j,ay,2
cmple:9i,ao,2
cmple:9i,ap,2
cmple:9i,aq,2
cmple:9i,ar,2
cmple:9j,aw,2
cmple:9j,ax,2
cmple:9j,ay,2
cmplo:9k,ao,2
cmplo:9k,ap,2
cmplo:9k,aq,2
cmplo:9k,ar,2
cmplo:9j,aw,2
cmplo:9j,ax,2
cmplo:9j,ay,2
cmpls:9k,ao,2
cmpls:9k,ap,2
cmpls:9k,aq,2
cmpls:9k,ar,2
cmpls:9j,aw,2
cmpls:9j,ax,2
cmpls:9j,ay,2
cmplt:9i,ao,2
cmplt:9i,ap,2
cmplt:9i,aq,2
cmplt:9i,ar,2
cmplt:9j,aw,2
cmplt:9j,ax,2
cmplt:9j,ay,2
cmpne:9i,ao,2
cmpne:9i,ap,2
cmpne:9i,aq,2
cmpne:9i,ar,2
cmpne:9j,as,2
cmpne:9j,at,2
cmpne:9j,au,2
cmpne:9j,av,2
cmpne:9j,aw,2
cmpne:9j,ax,2
cmpne:9j,ay,2
cmtst:j,1h,4,18
cmtst:k,5a,4
cmtst:k,1i,4,10
cmtst:j,1j,4,1k
cmtst:k,1n,4,14
cmtst:j,1o,4,12
cmtst:j,1p,4,16
cmtst:k,1q,4,1a
cnot:2,2,2
cnot:2,3,2
cnot:2,4,2
cnot:2,5,2
cnot:3,6,3
cnot:3,7,3
cnot:3,8,3
cnot:3,9,3
cntb:9l,az,2,az,j cntb:9m,65,2,65,j cntb:9n,34,2,34,j cntb:9o,b0,2 cntb:9p,b1,2
cntd:9l,az,2,az,j cntd:9m,65,2,65,j cntd:9n,34,2,34,j cntd:9o,b0,2 cntd:9p,b1,2
cnth:9l,az,2,az,j cnth:9m,65,2,65,j cnth:9n,34,2,34,j cnth:9o,b0,2 cnth:9p,b1,2
cntp:9q,b2,y
cntp:9q,b3,y
cntp:9q,b4,y
cntp:9q,b5,y
cntp:9r,b6,2
cntp:9r,b7,2
cntp:9r,b8,2
cntp:9r,b9,2
cntw:9l,az,2,az,j cntw:9m,65,2,65,j cntw:9n,34,2,34,j cntw:9o,b0,2 cntw:9p,b1,2
cnt:0,0,1
cnt:1,1,1
cnt:2,2,2
cnt:2,3,2
cnt:2,4,2
cnt:2,5,2
cnt:3,6,3
cnt:3,7,3
cnt:3,8,3
cnt:3,9,3
cnt:4,a,4,b
cnt:5,n,4,o
compact:3,ba,3
compact:3,bb,1d
compact:3,bc,3
compact:3,bd,1d
cpye:9s,be,1e
cpyen:9s,be,1e
cpyern:9s,be,1e
cpyert:9s,be,1e
cpyertn:9s,be,1e
cpyertrn:9s,be,1e
cpyertwn:9s,be,1e
cpyet:9s,be,1e
cpyetn:9s,be,1e
cpyetrn:9s,be,1e
cpyetwn:9s,be,1e
cpyewn:9s,be,1e
cpyewt:9s,be,1e
cpyewtn:9s,be,1e
cpyewtrn:9s,be,1e
cpyewtwn:9s,be,1e
cpyfe:9s,be,1e
cpyfen:9s,be,1e
cpyfern:9s,be,1e
cpyfert:9s,be,1e
cpyfertn:9s,be,1e
cpyfertrn:9s,be,1e
cpyfertwn:9s,be,1e
cpyfet:9s,be,1e
cpyfetn:9s,be,1e
cpyfetrn:9s,be,1e
cpyfetwn:9s,be,1e
cpyfewn:9s,be,1e
cpyfewt:9s,be,1e
cpyfewtn:9s,be,1e
cpyfewtrn:9s,be,1e
cpyfewtwn:9s,be,1e
cpyfm:9s,be,1e
cpyfmn:9s,be,1e
cpyfmrn:9s,be,1e
cpyfmrt:9s,be,1e
cpyfmrtn:9s,be,1e
cpyfmrtrn:9s,be,1e
cpyfmrtwn:9s,be,1e
cpyfmt:9s,be,1e
cpyfmtn:9s,be,1e
cpyfmtrn:9s,be,1e
cpyfmtwn:9s,be,1e
cpyfmwn:9s,be,1e
cpyfmwt:9s,be,1e
cpyfmwtn:9s,be,1e
cpyfmwtrn:9s,be,1e
cpyfmwtwn:9s,be,1e
cpyfp:9s,be,1e
cpyfpn:9s,be,1e
cpyfprn:9s,be,1e
cpyfprt:9s,be,1e
cpyfprtn:9s,be,1e
cpyfprtrn:9s,be,1e
cpyfprtwn:9s,be,1e
cpyfpt:9s,be,1e
cpyfptn:9s,be,1e
cpyfptrn:9s,be,1e
cpyfptwn:9s,be,1e
cpyfpwn:9s,be,1e
cpyfpwt:9s,be,1e
cpyfpwtn:9s,be,1e
cpyfpwtrn:9s,be,1e
cpyfpwtwn:9s,be,1e
cpym:9s,be,1e
cpymn:9s,be,1e
cpymrn:9s,be,1e
cpymrt:9s,be,1e
cpymrtn:9s,be,1e
cpymrtrn:9s,be,1e
cpymrtwn:9s,be,1e
cpymt:9s,be,1e
cpymtn:9s,be,1e
cpymtrn:9s,be,1e
cpymtwn:9s,be,1e
cpymwn:9s,be,1e
cpymwt:9s,be,1e
cpymwtn:9s,be,1e
cpymwtrn:9s,be,1e
cpymwtwn:9s,be,1e
cpyp:9s,be,1e
cpypn:9s,be,1e
cpyprn:9s,be,1e
cpyprt:9s,be,1e
cpyprtn:9s,be,1e
cpyprtrn:9s,be,1e
cpyprtwn:9s,be,1e
cpypt:9s,be,1e
cpyptn:9s,be,1e
cpyptrn:9s,be,1e
cpyptwn:9s,be,1e
cpypwn:9s,be,1e
cpypwt:9s,be,1e
cpypwtn:9s,be,1e
cpypwtrn:9s,be,1e
cpypwtwn:9s,be,1e
mov:9t,bf,2,bf,j cpy:9t,bf,2
mov:9t,bg,2,bg,j mov:9u,bh,2,bh,j mov:9v,bg,2,bg,j cpy:9v,bg,2 cpy:9u,bh,2 cpy:9t,bg,2
mov:9t,bi,2,bi,j mov:9u,bj,2,bj,j mov:9v,bi,2,bi,j cpy:9v,bi,2 cpy:9u,bj,2 cpy:9t,bi,2
mov:9t,bk,2,bk,j mov:9u,bl,2,bl,j mov:9v,bk,2,bk,j cpy:9v,bk,2 cpy:9u,bl,2 cpy:9t,bk,2
mov:9w,bm,2,bm,j cpy:9w,bm,2
mov:9x,bn,2,bn,j cpy:9x,bn,2
mov:9w,bo,2,bo,j cpy:9w,bo,2
mov:9w,bp,2,bp,j cpy:9w,bp,2
mov:9y,bq,2,bq,j cpy:9y,bq,2
mov:9z,br,2,br,j cpy:9z,br,2
mov:a0,bs,2,bs,j cpy:a0,bs,2
mov:a1,bt,2,bt,j cpy:a1,bt,2
mov:a2,bu,2,bu,j cpy:a2,bu,2
mov:a2,bv,2,bv,j mov:a3,bw,2,bw,j mov:a4,bv,2,bv,j cpy:a4,bv,2 cpy:a3,bw,2 cpy:a2,bv,2
mov:a2,bx,2,bx,j mov:a3,by,2,by,j mov:a4,bx,2,bx,j cpy:a4,bx,2 cpy:a3,by,2 cpy:a2,bx,2
mov:a2,bz,2,bz,j mov:a3,c0,2,c0,j mov:a4,bz,2,bz,j cpy:a4,bz,2 cpy:a3,c0,2 cpy:a2,bz,2
crc32b:7,r,1f
crc32cb:7,r,1f
crc32ch:7,r,1f
crc32cw:7,r,1f
crc32cx:a5,c1,1f
crc32h:7,r,1f
crc32w:7,r,1f
crc32x:a5,c1,1f
csel:a6,c2,0
csel:a7,c3,0
cset:a8,c4,0 cinc:a9,c5,0 csinc:a6,c2,0
cset:aa,az,0 cinc:ab,c6,0 csinc:a7,c3,0
csetm:a8,c4,0 cinv:a9,c5,0 csinv:a6,c2,0
csetm:aa,az,0 cinv:ab,c6,0 csinv:a7,c3,0
cneg:a9,c5,0 csneg:a6,c2,0
cneg:ab,c6,0 csneg:a7,c3,0
ctermeq:0,0,2
ctermeq:1,1,2
ctermne:0,0,2
ctermne:1,1,2
ctz:0,0,1
ctz:1,1,1
dcps1:ac,6g,0 dcps1:8k,9b,0
dcps2:ac,6g,0 dcps2:8k,9b,0
dcps3:ac,6g,1g,6g,1g dcps3:8k,9b,1g
decb:ad,az,2,az,j decb:ae,65,2,65,j decb:af,34,2,34,j decb:ag,b0,2 decb:ah,b1,2
decd:ad,az,2,az,j decd:ae,65,2,65,j decd:af,34,2,34,j decd:ag,b0,2 decd:ah,b1,2
decd:ai,c7,2,c7,j decd:aj,c8,2,c8,j decd:ak,c9,2,c9,j decd:al,ca,2 decd:am,cb,2
dech:ad,az,2,az,j dech:ae,65,2,65,j dech:af,34,2,34,j dech:ag,b0,2 dech:ah,b1,2
dech:ai,cc,2,cc,j dech:aj,cd,2,cd,j dech:ak,ce,2,ce,j dech:al,cf,2 dech:am,cg,2
decp:an,ch,2
decp:an,ci,2
decp:an,cj,2
decp:an,ck,2
decp:ao,cl,2
decp:ao,cm,2
decp:ao,cn,2
decw:ad,az,2,az,j decw:ae,65,2,65,j decw:af,34,2,34,j decw:ag,b0,2 decw:ah,b1,2
decw:ai,co,2,co,j decw:aj,cp,2,cp,j decw:ak,cq,2,cq,j decw:al,cr,2 decw:am,cs,2
dmb:ap,9a,0 dmb:9f,6h,0
drps:68,6g,0
pssbb:aq,6g,0 dfb:ar,6g,1h,6g,1h ssbb:ac,6g,0 dsb:ap,9a,0 dsb:9f,6h,0
dsb:as,9a,1i
dupm:at,ct,2,ct,j dupm:au,cu,2,cu,j dupm:av,cv,2,cv,j dupm:aw,cw,2
dupq:ax,cx,b
dupq:ay,cy,b
dupq:az,cz,b
dupq:b0,d0,b
mov:b1,d1,2,d1,j dup:b1,d1,2
mov:b1,c9,2,c9,j mov:b2,d2,2,d2,j mov:b3,c9,2,c9,j dup:b3,c9,2 dup:b2,d2,2 dup:b1,c9,2
mov:b1,ce,2,ce,j mov:b2,d3,2,d3,j mov:b3,ce,2,ce,j dup:b3,ce,2 dup:b2,d3,2 dup:b1,ce,2
mov:b1,cq,2,cq,j mov:b2,d4,2,d4,j mov:b3,cq,2,cq,j dup:b3,cq,2 dup:b2,d4,2 dup:b1,cq,2
mov:b4,d5,2,d5,j dup:b4,d5,2
mov:b5,d6,2,d6,j dup:b5,d6,2
mov:b4,d7,2,d7,j dup:b4,d7,2
mov:b4,d8,2,d8,j dup:b4,d8,2
mov:b6,cx,2,cx,j mov:b7,d9,2,d9,j dup:b8,cx,2
mov:b9,cy,2,cy,j mov:b7,da,2,da,j dup:az,cy,2
mov:ba,cz,2,cz,j mov:b7,db,2,db,j dup:bb,cz,2
mov:bc,dc,2,dc,j mov:b7,dd,2,dd,j dup:b0,dc,2
mov:bd,d0,2,d0,j mov:b7,de,2,de,j dup:ax,d0,2
mov:be,df,4,dg
mov:bf,dh,4,di
mov:bg,dj,4,dk
mov:bh,dl,4,dm
dup:bi,dn,4,do
dup:bj,dp,4,dq
dup:bk,dr,4,ds
dup:bl,dt,4,du
dup:bm,dv,4,dw
dup:bn,dx,4,dy
dup:bk,dz,4,e0
dup:bo,e1,4,e2
dup:bi,e3,4,e4
dup:bp,e5,4,e6
dup:bi,e7,4,e8
dup:bq,e9,4,ea
dup:bk,eb,4,ec
dup:br,ed,4,ee
eon:v,24,0 eon:w,25,0 eon:x,26,0 eon:5h,5q,0 eon:y,r,0
eon:27,1c,0 eon:28,39,0 eon:29,3a,0 eon:5l,5u,0 eon:2a,s,0
eor3:6h,6j,n,6k
eor3:6i,6l,5
eorbt:6,1r,5
eorbt:6,p,5
eorbt:6,1s,5
eorbt:6,q,5
eorqv:m,1t,b
eorqv:m,1u,b
eorqv:m,1v,b
eorqv:m,1w,b
nots:bs,5v,2,5v,j nots:5n,5v,2,5v,j nots:bt,5v,2,5v,j nots:bu,5v,2,5v,j eors:5q,5w,2
eortb:6,1r,5
eortb:6,p,5
eortb:6,1s,5
eortb:6,q,5
eorv:3,5x,2
eorv:3,5y,2
eorv:3,5z,2
eorv:3,60,2
eor:5r,5o,0
eor:v,24,0 eor:w,25,0 eor:x,26,0 eor:5h,5q,0 eor:y,r,0
eor:5s,5s,0
eor:27,1c,0 eor:28,39,0 eor:29,3a,0 eor:5l,5u,0 eor:2a,s,0
not:bs,5v,2,5v,j not:5n,5v,2,5v,j not:bt,5v,2,5v,j not:bu,5v,2,5v,j eor:5q,5w,2
eor:5t,61,2,61,j eor:5u,62,2,62,j eor:5v,63,2,63,j eor:5w,64,2
eor:i,1d,2
eor:i,1e,2
eor:i,1f,2
eor:i,1g,2
eor:c,p,2
eor:j,1h,4,18
eor:k,1q,4,1a
eret:68,6g,0
eretaa:68,6g,k
eretab:68,6g,k
expand:3,ba,3
expand:3,bb,3
expand:3,bc,3
expand:3,bd,3
extq:bv,ef,b
mov:bw,eg,8,eg,8 mova:bw,eg,8
mov:bx,eh,8,eh,8 mova:bx,eh,8
mov:by,ei,8,ei,8 mova:by,ei,8
mov:bz,ej,8,ej,8 mova:bz,ej,8
mov:c0,ek,8,ek,8 mova:c0,ek,8
mov:bw,el,8,el,8 mova:bw,el,8
mov:bx,em,8,em,8 mova:bx,em,8
mov:by,en,8,en,8 mova:by,en,8
mov:bz,eo,8,eo,8 mova:bz,eo,8
mov:c0,ep,8,ep,8 mova:c0,ep,8
ror:c1,20,0 extr:c2,eq,0
ror:c3,1b,0 extr:c4,er,0
ext:c5,ef,2
ext:c6,es,5
ext:c7,et,4,eu
ext:c8,ev,4,ew
f1cvtl:71,75,r,m
f1cvtl2:4,76,r,m
f1cvtlt:72,77,s
f1cvtl:73,78,t
f1cvt:73,78,t
f1cvt:72,77,s
f2cvtl:71,75,r,m
f2cvtl2:4,76,r,m
f2cvtlt:72,77,s
f2cvtl:73,78,t
f2cvt:73,78,t
f2cvt:72,77,s
fabd:c9,ex,1j
fabd:ca,ey,4
fabd:k,5a,4
fabd:i,1e,2
fabd:i,1f,2
fabd:i,1g,2
fabd:k,1i,4,10
fabd:j,1j,4,1k
fabd:k,1n,1j,14
fabd:j,1o,4,12
fabd:j,1p,1j,16
fabs:5,c,1k
fabs:cb,ez,1l
fabs:cc,f0,1k
fabs:2,3,2
fabs:2,4,2
fabs:2,5,2
fabs:3,7,3
fabs:3,8,3
fabs:3,9,3
fabs:5,d,4,e
fabs:4,f,4,g
fabs:5,h,1j,i
fabs:4,j,4,k
fabs:4,l,1j,m
facge:c9,ex,1j
facge:ca,ey,4
facge:k,5a,4
facge:9j,at,2
facge:9j,au,2
facge:9j,av,2
facge:k,1i,4,10
facge:j,1j,4,1k
facge:k,1n,1j,14
facge:j,1o,4,12
facge:j,1p,1j,16
facgt:c9,ex,1j
facgt:ca,ey,4
facgt:k,5a,4
facgt:9j,at,2
facgt:9j,au,2
facgt:9j,av,2
facgt:k,1i,4,10
facgt:j,1j,4,1k
facgt:k,1n,1j,14
facgt:j,1o,4,12
facgt:j,1p,1j,16
fadda:i,a0,f
fadda:i,a1,f
fadda:i,a2,f
fadd:k,5a,1k
fadd:c9,ex,1l
faddp:i,1e,5
faddp:i,1f,5
faddp:i,1g,5
faddp:k,1i,4,10
faddp:j,1j,4,1k
faddp:3c,f1,1j,f2
faddp:cd,f3,4,f4
faddp:l,1l,4,1m
faddp:k,1n,1j,14
faddp:j,1o,4,12
faddp:j,1p,1j,16
faddqv:m,1u,b
faddqv:m,1v,b
faddqv:m,1w,b
fadd:ca,ey,1k
faddv:3,5y,2
faddv:3,5z,2
faddv:3,60,2
fadd:4v,4p,1m
fadd:4v,79,1n
fadd:4v,4q,c
fadd:50,51,1m
fadd:50,7a,1n
fadd:50,52,c
fadd:ce,f5,2
fadd:ce,f6,2
fadd:ce,f7,2
fadd:i,1e,2
fadd:i,1f,2
fadd:i,1g,2
fadd:c,p,2
fadd:c,1s,2
fadd:c,q,2
fadd:k,1i,4,10
fadd:j,1j,4,1k
fadd:k,1n,1j,14
fadd:j,1o,4,12
fadd:j,1p,1j,16
famax:7c,f8,1o
famax:7c,7v,1o
famax:7c,f9,1o
famax:7d,fa,1o
famax:7d,7w,1o
famax:7d,fb,1o
famax:i,1e,1p
famax:i,1f,1p
famax:i,1g,1p
famax:k,1i,1q,10
famax:j,1j,1q,1k
famax:k,1n,1q,14
famax:j,1o,1q,12
famax:j,1p,1q,16
famin:7c,f8,1o
famin:7c,7v,1o
famin:7c,f9,1o
famin:7d,fa,1o
famin:7d,7w,1o
famin:7d,fb,1o
famin:i,1e,1p
famin:i,1f,1p
famin:i,1g,1p
famin:k,1i,1q,10
famin:j,1j,1q,1k
famin:k,1n,1q,14
famin:j,1o,1q,12
famin:j,1p,1q,16
fcadd:cf,fc,2
fcadd:cf,fd,2
fcadd:cf,fe,2
fcadd:cg,ff,1r,fg
fcadd:ch,fh,1r,fi
fcadd:cg,fj,1s,fk
fcadd:ch,fl,1r,fm
fcadd:ch,fn,1s,fo
fccmp:ci,fp,1k
fccmpe:ci,fp,1k
fccmpe:cj,fq,1l
fccmpe:ck,fr,1k
fccmp:cj,fq,1l
fccmp:ck,fr,1k
fclamp:74,fs,c
fclamp:74,7b,c
fclamp:74,ft,c
fclamp:75,fu,c
fclamp:75,7c,c
fclamp:75,fv,c
fclamp:6,p,y
fclamp:6,1s,y
fclamp:6,q,y
fcmeq:c9,ex,1j
fcmeq:ca,ey,4
fcmeq:k,5a,4
fcmeq:cl,fw,2
fcmeq:cl,fx,2
fcmeq:cl,fy,2
fcmeq:9j,at,2
fcmeq:9j,au,2
fcmeq:9j,av,2
fcmeq:cm,fz,1j
fcmeq:cn,g0,4
fcmeq:co,a9,4
fcmeq:k,1i,4,10
fcmeq:j,1j,4,1k
fcmeq:co,aa,4,ab
fcmeq:cp,ac,4,ad
fcmeq:k,1n,1j,14
fcmeq:j,1o,4,12
fcmeq:co,ae,1j,af
fcmeq:cp,ag,4,ah
fcmeq:j,1p,1j,16
fcmeq:cp,ai,1j,aj
fcmge:c9,ex,1j
fcmge:ca,ey,4
fcmge:k,5a,4
fcmge:cl,fw,2
fcmge:cl,fx,2
fcmge:cl,fy,2
fcmge:9j,at,2
fcmge:9j,au,2
fcmge:9j,av,2
fcmge:cm,fz,1j
fcmge:cn,g0,4
fcmge:co,a9,4
fcmge:k,1i,4,10
fcmge:j,1j,4,1k
fcmge:co,aa,4,ab
fcmge:cp,ac,4,ad
fcmge:k,1n,1j,14
fcmge:j,1o,4,12
fcmge:co,ae,1j,af
fcmge:cp,ag,4,ah
fcmge:j,1p,1j,16
fcmge:cp,ai,1j,aj
fcmgt:c9,ex,1j
fcmgt:ca,ey,4
fcmgt:k,5a,4
fcmgt:cl,fw,2
fcmgt:cl,fx,2
fcmgt:cl,fy,2
fcmgt:9j,at,2
fcmgt:9j,au,2
fcmgt:9j,av,2
fcmgt:cm,fz,1j
fcmgt:cn,g0,4
fcmgt:co,a9,4
fcmgt:k,1i,4,10
fcmgt:j,1j,4,1k
fcmgt:co,aa,4,ab
fcmgt:cp,ac,4,ad
fcmgt:k,1n,1j,14
fcmgt:j,1o,4,12
fcmgt:co,ae,1j,af
fcmgt:cp,ag,4,ah
fcmgt:j,1p,1j,16
fcmgt:cp,ai,1j,aj
fcmla:cq,fc,2
fcmla:cq,fd,2
fcmla:cq,fe,2
fcmla:94,am,2
fcmla:93,an,2
fcmla:cr,ff,1r,fg
fcmla:cs,fh,1r,fi
fcmla:cr,fj,1s,fk
fcmla:ct,g1,1s,g2
fcmla:cs,fl,1r,fm
fcmla:cu,g3,1r,g4
fcmla:cs,fn,1s,fo
fcmla:cv,g5,1s,g6
fcmle:cl,fw,2
fcmle:cl,fx,2
fcmle:cl,fy,2
fcmle:cm,fz,1j
fcmle:cn,g0,4
fcmle:co,a9,4
fcmle:co,aa,4,ab
fcmle:cp,ac,4,ad
fcmle:co,ae,1j,af
fcmle:cp,ag,4,ah
fcmle:cp,ai,1j,aj
fcmlt:cl,fw,2
fcmlt:cl,fx,2
fcmlt:cl,fy,2
fcmlt:cm,fz,1j
fcmlt:cn,g0,4
fcmlt:co,a9,4
fcmlt:co,aa,4,ab
fcmlt:cp,ac,4,ad
fcmlt:co,ae,1j,af
fcmlt:cp,ag,4,ah
fcmlt:cp,ai,1j,aj
fcmne:cl,fw,2
fcmne:cl,fx,2
fcmne:cl,fy,2
fcmne:9j,at,2
fcmne:9j,au,2
fcmne:9j,av,2
fcmp:cw,g7,1k
fcmp:5,c,1k
fcmpe:cw,g7,1k
fcmpe:5,c,1k
fcmpe:cx,g8,1l
fcmpe:cb,ez,1l
fcmpe:cy,g9,1k
fcmpe:cc,f0,1k
fcmp:cx,g8,1l
fcmp:cb,ez,1l
fcmp:cy,g9,1k
fcmp:cc,f0,1k
fcmuo:9j,at,2
fcmuo:9j,au,2
fcmuo:9j,av,2
fmov:cz,ga,2,ga,j fcpy:cz,ga,2
fmov:cz,gb,2,gb,j fcpy:cz,gb,2
fmov:cz,gc,2,gc,j fcpy:cz,gc,2
fcsel:d0,gd,1k
fcsel:d1,ge,1l
fcsel:d2,gf,1k
fcvtas:d3,gg,1t
fcvtas:d4,gh,1t
fcvtas:cd,gi,1t
fcvtas:d5,gj,1t
fcvtas:d6,gk,1k
fcvtas:d7,gl,1l
fcvtas:d8,gm,1k
fcvtas:d9,gn,1k
fcvtas:da,go,1l
fcvtas:db,gp,1k
fcvtas:cb,ez,1j
fcvtas:cc,f0,4
fcvtas:5,c,4
fcvtas:5,d,4,e
fcvtas:4,f,4,g
fcvtas:5,h,1j,i
fcvtas:4,j,4,k
fcvtas:4,l,1j,m
fcvtau:d3,gg,1t
fcvtau:d4,gh,1t
fcvtau:cd,gi,1t
fcvtau:d5,gj,1t
fcvtau:d6,gk,1k
fcvtau:d7,gl,1l
fcvtau:d8,gm,1k
fcvtau:d9,gn,1k
fcvtau:da,go,1l
fcvtau:db,gp,1k
fcvtau:cb,ez,1j
fcvtau:cc,f0,4
fcvtau:5,c,4
fcvtau:5,d,4,e
fcvtau:4,f,4,g
fcvtau:5,h,1j,i
fcvtau:4,j,4,k
fcvtau:4,l,1j,m
fcvt:d3,gg,1k
fcvt:d4,gh,1k
fcvt:3c,gq,1k
fcvt:76,7d,1k
fcvtlt:2,gr,5
fcvtlt:2,gs,5
fcvtlt:3,gt,3
fcvtlt:3,gu,3
fcvtl:73,gv,1u
fcvtl:71,gw,4
fcvtl:71,gx,4
fcvtl2:4,gy,4
fcvtl2:4,gz,4
fcvtms:d3,gg,1t
fcvtms:d4,gh,1t
fcvtms:cd,gi,1t
fcvtms:d5,gj,1t
fcvtms:d6,gk,1k
fcvtms:d7,gl,1l
fcvtms:d8,gm,1k
fcvtms:d9,gn,1k
fcvtms:da,go,1l
fcvtms:db,gp,1k
fcvtms:cb,ez,1j
fcvtms:cc,f0,4
fcvtms:5,c,4
fcvtms:5,d,4,e
fcvtms:4,f,4,g
fcvtms:5,h,1j,i
fcvtms:4,j,4,k
fcvtms:4,l,1j,m
fcvtmu:d3,gg,1t
fcvtmu:d4,gh,1t
fcvtmu:cd,gi,1t
fcvtmu:d5,gj,1t
fcvtmu:d6,gk,1k
fcvtmu:d7,gl,1l
fcvtmu:d8,gm,1k
fcvtmu:d9,gn,1k
fcvtmu:da,go,1l
fcvtmu:db,gp,1k
fcvtmu:cb,ez,1j
fcvtmu:cc,f0,4
fcvtmu:5,c,4
fcvtmu:5,d,4,e
fcvtmu:4,f,4,g
fcvtmu:5,h,1j,i
fcvtmu:4,j,4,k
fcvtmu:4,l,1j,m
fcvtnb:77,h0,s
fcvtns:d3,gg,1t
fcvtns:d4,gh,1t
fcvtns:cd,gi,1t
fcvtns:d5,gj,1t
fcvtns:d6,gk,1k
fcvtns:d7,gl,1l
fcvtns:d8,gm,1k
fcvtns:d9,gn,1k
fcvtns:da,go,1l
fcvtns:db,gp,1k
fcvtns:cb,ez,1j
fcvtns:cc,f0,4
fcvtns:5,c,4
fcvtns:5,d,4,e
fcvtns:4,f,4,g
fcvtns:5,h,1j,i
fcvtns:4,j,4,k
fcvtns:4,l,1j,m
fcvtnt:dc,h0,s
fcvtnt:2,h1,5
fcvtnt:2,7g,5
fcvtnt:2,h2,3
fcvtnt:2,7h,3
fcvtnu:d3,gg,1t
fcvtnu:d4,gh,1t
fcvtnu:cd,gi,1t
fcvtnu:d5,gj,1t
fcvtnu:d6,gk,1k
fcvtnu:d7,gl,1l
fcvtnu:d8,gm,1k
fcvtnu:d9,gn,1k
fcvtnu:da,go,1l
fcvtnu:db,gp,1k
fcvtnu:cb,ez,1j
fcvtnu:cc,f0,4
fcvtnu:5,c,4
fcvtnu:5,d,4,e
fcvtnu:4,f,4,g
fcvtnu:5,h,1j,i
fcvtnu:4,j,4,k
fcvtnu:4,l,1j,m
fcvtn:j,17,r
fcvtn:k,h3,r
fcvtn2:e,h4,r,18
fcvtn:d,h5,r
fcvtn:77,7i,s
fcvtn:77,7j,c
fcvtn:dd,h6,t
fcvtn:l,h7,4
fcvtn:l,7e,4
fcvtn2:5c,h8,4
fcvtn2:5c,7f,4
fcvtps:d3,gg,1t
fcvtps:d4,gh,1t
fcvtps:cd,gi,1t
fcvtps:d5,gj,1t
fcvtps:d6,gk,1k
fcvtps:d7,gl,1l
fcvtps:d8,gm,1k
fcvtps:d9,gn,1k
fcvtps:da,go,1l
fcvtps:db,gp,1k
fcvtps:cb,ez,1j
fcvtps:cc,f0,4
fcvtps:5,c,4
fcvtps:5,d,4,e
fcvtps:4,f,4,g
fcvtps:5,h,1j,i
fcvtps:4,j,4,k
fcvtps:4,l,1j,m
fcvtpu:d3,gg,1t
fcvtpu:d4,gh,1t
fcvtpu:cd,gi,1t
fcvtpu:d5,gj,1t
fcvtpu:d6,gk,1k
fcvtpu:d7,gl,1l
fcvtpu:d8,gm,1k
fcvtpu:d9,gn,1k
fcvtpu:da,go,1l
fcvtpu:db,gp,1k
fcvtpu:cb,ez,1j
fcvtpu:cc,f0,4
fcvtpu:5,c,4
fcvtpu:5,d,4,e
fcvtpu:4,f,4,g
fcvtpu:5,h,1j,i
fcvtpu:4,j,4,k
fcvtpu:4,l,1j,m
fcvt:cd,gi,1k
fcvt:d5,gj,1k
fcvtxnt:2,h1,5
fcvtxnt:2,h2,3
fcvtxn:cd,gi,4
fcvtxn:l,h7,4
fcvtxn2:5c,h8,4
fcvtx:2,h1,5
fcvtx:3,h2,3
fcvtzs:d3,gg,1t
fcvtzs:d4,gh,1t
fcvtzsn:77,h9,a
fcvtzsn:77,7i,a
fcvtzsn:77,7j,a
fcvtzs:cd,gi,1t
fcvtzs:d5,gj,1t
fcvtzs:de,ha,1k
fcvtzs:df,hb,1l
fcvtzs:dg,hc,1k
fcvtzs:dh,hd,1k
fcvtzs:di,he,1l
fcvtzs:dj,hf,1k
fcvtzs:d6,gk,1k
fcvtzs:d7,gl,1l
fcvtzs:d8,gm,1k
fcvtzs:d9,gn,1k
fcvtzs:da,go,1l
fcvtzs:db,gp,1k
fcvtzs:dk,hg,c
fcvtzs:dl,hh,c
fcvtzs:2,3,2
fcvtzs:2,h1,2
fcvtzs:2,hi,2
fcvtzs:2,4,2
fcvtzs:2,gr,2
fcvtzs:2,gs,2
fcvtzs:2,5,2
fcvtzs:3,7,3
fcvtzs:3,h2,3
fcvtzs:3,hj,3
fcvtzs:3,8,3
fcvtzs:3,gt,3
fcvtzs:3,gu,3
fcvtzs:3,9,3
fcvtzs:dm,hk,4
fcvtzs:dn,hl,1j
fcvtzs:do,hm,4
fcvtzs:cb,ez,1j
fcvtzs:cc,f0,4
fcvtzs:5,c,4
fcvtzs:5,d,4,e
fcvtzs:4,f,4,g
fcvtzs:dp,hn,4,ho
fcvtzs:dq,hp,4,hq
fcvtzs:5,h,1j,i
fcvtzs:4,j,4,k
fcvtzs:dr,hr,1j,hs
fcvtzs:ds,ht,4,hu
fcvtzs:4,l,1j,m
fcvtzs:dt,hv,1j,hw
fcvtzu:d3,gg,1t
fcvtzu:d4,gh,1t
fcvtzun:77,h9,a
fcvtzun:77,7i,a
fcvtzun:77,7j,a
fcvtzu:cd,gi,1t
fcvtzu:d5,gj,1t
fcvtzu:de,ha,1k
fcvtzu:df,hb,1l
fcvtzu:dg,hc,1k
fcvtzu:dh,hd,1k
fcvtzu:di,he,1l
fcvtzu:dj,hf,1k
fcvtzu:d6,gk,1k
fcvtzu:d7,gl,1l
fcvtzu:d8,gm,1k
fcvtzu:d9,gn,1k
fcvtzu:da,go,1l
fcvtzu:db,gp,1k
fcvtzu:dk,hg,c
fcvtzu:dl,hh,c
fcvtzu:2,3,2
fcvtzu:2,h1,2
fcvtzu:2,hi,2
fcvtzu:2,4,2
fcvtzu:2,gr,2
fcvtzu:2,gs,2
fcvtzu:2,5,2
fcvtzu:3,7,3
fcvtzu:3,h2,3
fcvtzu:3,hj,3
fcvtzu:3,8,3
fcvtzu:3,gt,3
fcvtzu:3,gu,3
fcvtzu:3,9,3
fcvtzu:dm,hk,4
fcvtzu:dn,hl,1j
fcvtzu:do,hm,4
fcvtzu:cb,ez,1j
fcvtzu:cc,f0,4
fcvtzu:5,c,4
fcvtzu:5,d,4,e
fcvtzu:4,f,4,g
fcvtzu:dp,hn,4,ho
fcvtzu:dq,hp,4,hq
fcvtzu:5,h,1j,i
fcvtzu:4,j,4,k
fcvtzu:dr,hr,1j,hs
fcvtzu:ds,ht,4,hu
fcvtzu:4,l,1j,m
fcvtzu:dt,hv,1j,hw
fcvt:73,gv,1u
fcvt:77,7i,t
fcvt:77,7j,c
fcvt:dd,h6,t
fcvt:2,hx,2
fcvt:2,h1,2
fcvt:2,hi,2
fcvt:2,gr,2
fcvt:2,gs,2
fcvt:2,7g,2
fcvt:3,hy,3
fcvt:3,h2,3
fcvt:3,hj,3
fcvt:3,gt,3
fcvt:3,gu,3
fcvt:3,7h,3
fdiv:k,5a,1k
fdiv:c9,ex,1l
fdivr:i,1e,2
fdivr:i,1f,2
fdivr:i,1g,2
fdiv:ca,ey,1k
fdiv:i,1e,2
fdiv:i,1f,2
fdiv:i,1g,2
fdiv:k,1i,4,10
fdiv:j,1j,4,1k
fdiv:k,1n,1j,14
fdiv:j,1o,4,12
fdiv:j,1p,1j,16
fdot:4t,hz,1v
fdot:4t,i0,1w
fdot:4t,7k,c
fdot:7p,i1,1v
fdot:78,i2,1w
fdot:78,7l,c
fdot:4u,i3,1v
fdot:4u,i4,1w
fdot:4u,7m,c
fdot:4x,i5,1v
fdot:4x,i6,1w
fdot:4x,7n,c
fdot:7q,i7,1v
fdot:79,i8,1w
fdot:79,7o,c
fdot:4y,i9,1v fdot:4z,ia,1v
fdot:4y,ib,1w fdot:4z,ic,1w
fdot:4y,7p,c fdot:4z,7q,c
fdot:7f,id,1x
fdot:7a,ie,1y
fdot:7a,7r,y
fdot:6,if,1x
fdot:6,ig,1y
fdot:6,7s,y
fdot:6z,ih,1z,73
fdot:du,ii,20,73
fdot:6z,72,21,73
fdot:70,ij,1z,73
fdot:7e,ik,20,73
fdot:70,74,21,73
fdot:7b,il,1z,10
fdot:7b,im,20,14
fdot:7b,7t,21,10
fdot:e,in,1z,12
fdot:e,io,20,16
fdot:e,7u,21,12
fmov:dv,ip,2,ip,j fdup:dv,ip,2
fmov:dv,iq,2,iq,j fdup:dv,iq,2
fmov:dv,ir,2,ir,j fdup:dv,ir,2
fexpa:72,is,22
fexpa:72,it,22
fexpa:72,iu,22
firstp:9r,b6,3
firstp:9r,b7,3
firstp:9r,b8,3
firstp:9r,b9,3
fjcvtzs:d6,gk,23
flogb:2,3,5
flogb:2,4,5
flogb:2,5,5
flogb:3,7,3
flogb:3,8,3
flogb:3,9,3
fmadd:dw,iv,1k
fmadd:dx,iw,1l
fmadd:dy,ix,1k
fmad:7r,1e,2
fmad:7r,1f,2
fmad:7r,1g,2
fmax:k,5a,1k
fmax:c9,ex,1l
fmaxnm:k,5a,1k
fmaxnm:c9,ex,1l
fmaxnmp:i,1e,5
fmaxnmp:i,1f,5
fmaxnmp:i,1g,5
fmaxnmp:k,1i,4,10
fmaxnmp:j,1j,4,1k
fmaxnmp:3c,f1,1j,f2
fmaxnmp:cd,f3,4,f4
fmaxnmp:l,1l,4,1m
fmaxnmp:k,1n,1j,14
fmaxnmp:j,1o,4,12
fmaxnmp:j,1p,1j,16
fmaxnmqv:m,1u,b
fmaxnmqv:m,1v,b
fmaxnmqv:m,1w,b
fmaxnm:ca,ey,1k
fmaxnmv:3,5y,2
fmaxnmv:3,5z,2
fmaxnmv:3,60,2
fmaxnmv:3c,49,1j,4a
fmaxnmv:3d,4b,4,4c
fmaxnmv:3e,4d,1j,4e
fmaxnm:7c,f8,c
fmaxnm:7c,7v,c
fmaxnm:7c,f9,c
fmaxnm:4s,4i,c
fmaxnm:4s,4j,c
fmaxnm:4s,4k,c
fmaxnm:7d,fa,c
fmaxnm:7d,7w,c
fmaxnm:7d,fb,c
fmaxnm:4w,4s,c
fmaxnm:4w,4t,c
fmaxnm:4w,4u,c
fmaxnm:dz,f5,2
fmaxnm:dz,f6,2
fmaxnm:dz,f7,2
fmaxnm:i,1e,2
fmaxnm:i,1f,2
fmaxnm:i,1g,2
fmaxnm:k,1i,4,10
fmaxnm:j,1j,4,1k
fmaxnm:k,1n,1j,14
fmaxnm:j,1o,4,12
fmaxnm:j,1p,1j,16
fmaxp:i,1e,5
fmaxp:i,1f,5
fmaxp:i,1g,5
fmaxp:k,1i,4,10
fmaxp:j,1j,4,1k
fmaxp:3c,f1,1j,f2
fmaxp:cd,f3,4,f4
fmaxp:l,1l,4,1m
fmaxp:k,1n,1j,14
fmaxp:j,1o,4,12
fmaxp:j,1p,1j,16
fmaxqv:m,1u,b
fmaxqv:m,1v,b
fmaxqv:m,1w,b
fmax:ca,ey,1k
fmaxv:3,5y,2
fmaxv:3,5z,2
fmaxv:3,60,2
fmaxv:3c,49,1j,4a
fmaxv:3d,4b,4,4c
fmaxv:3e,4d,1j,4e
fmax:7c,f8,c
fmax:7c,7v,c
fmax:7c,f9,c
fmax:4s,4i,c
fmax:4s,4j,c
fmax:4s,4k,c
fmax:7d,fa,c
fmax:7d,7w,c
fmax:7d,fb,c
fmax:4w,4s,c
fmax:4w,4t,c
fmax:4w,4u,c
fmax:dz,f5,2
fmax:dz,f6,2
fmax:dz,f7,2
fmax:i,1e,2
fmax:i,1f,2
fmax:i,1g,2
fmax:k,1i,4,10
fmax:j,1j,4,1k
fmax:k,1n,1j,14
fmax:j,1o,4,12
fmax:j,1p,1j,16
fmin:k,5a,1k
fmin:c9,ex,1l
fminnm:k,5a,1k
fminnm:c9,ex,1l
fminnmp:i,1e,5
fminnmp:i,1f,5
fminnmp:i,1g,5
fminnmp:k,1i,4,10
fminnmp:j,1j,4,1k
fminnmp:3c,f1,1j,f2
fminnmp:cd,f3,4,f4
fminnmp:l,1l,4,1m
fminnmp:k,1n,1j,14
fminnmp:j,1o,4,12
fminnmp:j,1p,1j,16
fminnmqv:m,1u,b
fminnmqv:m,1v,b
fminnmqv:m,1w,b
fminnm:ca,ey,1k
fminnmv:3,5y,2
fminnmv:3,5z,2
fminnmv:3,60,2
fminnmv:3c,49,1j,4a
fminnmv:3d,4b,4,4c
fminnmv:3e,4d,1j,4e
fminnm:7c,f8,c
fminnm:7c,7v,c
fminnm:7c,f9,c
fminnm:4s,4i,c
fminnm:4s,4j,c
fminnm:4s,4k,c
fminnm:7d,fa,c
fminnm:7d,7w,c
fminnm:7d,fb,c
fminnm:4w,4s,c
fminnm:4w,4t,c
fminnm:4w,4u,c
fminnm:dz,f5,2
fminnm:dz,f6,2
fminnm:dz,f7,2
fminnm:i,1e,2
fminnm:i,1f,2
fminnm:i,1g,2
fminnm:k,1i,4,10
fminnm:j,1j,4,1k
fminnm:k,1n,1j,14
fminnm:j,1o,4,12
fminnm:j,1p,1j,16
fminp:i,1e,5
fminp:i,1f,5
fminp:i,1g,5
fminp:k,1i,4,10
fminp:j,1j,4,1k
fminp:3c,f1,1j,f2
fminp:cd,f3,4,f4
fminp:l,1l,4,1m
fminp:k,1n,1j,14
fminp:j,1o,4,12
fminp:j,1p,1j,16
fminqv:m,1u,b
fminqv:m,1v,b
fminqv:m,1w,b
fmin:ca,ey,1k
fminv:3,5y,2
fminv:3,5z,2
fminv:3,60,2
fminv:3c,49,1j,4a
fminv:3d,4b,4,4c
fminv:3e,4d,1j,4e
fmin:7c,f8,c
fmin:7c,7v,c
fmin:7c,f9,c
fmin:4s,4i,c
fmin:4s,4j,c
fmin:4s,4k,c
fmin:7d,fa,c
fmin:7d,7w,c
fmin:7d,fb,c
fmin:4w,4s,c
fmin:4w,4t,c
fmin:4w,4u,c
fmin:dz,f5,2
fmin:dz,f6,2
fmin:dz,f7,2
fmin:i,1e,2
fmin:i,1f,2
fmin:i,1g,2
fmin:k,1i,4,10
fmin:j,1j,4,1k
fmin:k,1n,1j,14
fmin:j,1o,4,12
fmin:j,1p,1j,16
fmlal2:du,iy,24,73
fmlal2:7e,iz,24,73
fmlal2:7b,j0,24,10
fmlal2:e,j1,24,12
fmlalb:6,if,25
fmlalb:e0,id,25
fmlalb:7f,7r,5
fmlalb:6,7s,5
fmlalb:e1,j2,26,73
fmlalb:e,io,26,16
fmlallbb:6,ig,25
fmlallbb:e0,ie,25
fmlallbb:e1,j3,26,73
fmlallbb:e,in,26,12
fmlallbt:6,ig,25
fmlallbt:e0,ie,25
fmlallbt:e1,j3,26,73
fmlallbt:e,in,26,12
fmlalltb:6,ig,25
fmlalltb:e0,ie,25
fmlalltb:e1,j3,26,73
fmlalltb:e,in,26,12
fmlalltt:6,ig,25
fmlalltt:e0,ie,25
fmlalltt:e1,j3,26,73
fmlalltt:e,in,26,12
fmlall:e2,j4,1w
fmlall:e3,j5,1w
fmlall:e4,j6,1w
fmlall:e5,j7,1w
fmlall:e6,j8,1w
fmlall:e7,j9,1w
fmlall:e8,ja,1w
fmlall:e9,jb,1w fmlall:ea,jc,1w
fmlalt:6,if,25
fmlalt:e0,id,25
fmlalt:7f,7r,5
fmlalt:6,7s,5
fmlalt:e1,j2,26,73
fmlalt:e,io,26,16
fmlal:eb,jd,1v
fmlal:7g,7y,c
fmlal:7h,7z,c
fmlal:7i,je,1v
fmlal:7i,80,c
fmlal:ec,jf,1v
fmlal:7j,81,c
fmlal:7k,jg,1v
fmlal:7k,82,c
fmlal:7h,jh,1v
fmlal:7l,ji,1v
fmlal:7l,83,c
fmlal:ed,jj,1v
fmlal:7m,84,c
fmlal:7n,jk,1v fmlal:7o,jl,1v
fmlal:7n,85,c fmlal:7o,86,c
fmlal:du,iy,24,73
fmlal:7e,iz,24,73
fmlal:7b,j0,24,10
fmlal:e,j1,24,12
fmla:4t,4l,1m
fmla:4t,87,1u
fmla:4t,4m,c
fmla:ee,jm,1m
fmla:7p,89,1u
fmla:78,jn,c
fmla:4u,4n,1m
fmla:4u,88,1u
fmla:4u,4o,c
fmla:4x,4v,1m
fmla:4x,8a,1u
fmla:4x,4w,c
fmla:ef,jo,1m
fmla:7q,8d,1u
fmla:79,jp,c
fmla:4y,4x,1m fmla:4z,4y,1m
fmla:4y,8b,1u fmla:4z,8c,1u
fmla:4y,4z,c fmla:4z,50,c
fmla:7r,1e,2
fmla:7r,1f,2
fmla:7r,1g,2
fmla:eg,jq,2
fmla:7f,8e,2
fmla:7a,jr,2
fmla:eh,js,1j,jt
fmla:ei,ju,4,jv
fmla:ej,jw,4,jx
fmla:7b,1i,4,10
fmla:e,1j,4,1k
fmla:6z,jy,4,jz
fmla:ek,k0,4,k1
fmla:7b,1n,1j,14
fmla:e,1o,4,12
fmla:du,k2,1j,k3
fmla:70,k4,4,k5
fmla:e,1p,1j,16
fmla:7e,k6,1j,k7
fmmla:6,7s,27
fmlsl2:du,iy,24,73
fmlsl2:7e,iz,24,73
fmlsl2:7b,j0,24,10
fmlsl2:e,j1,24,12
fmlslb:7f,7r,5
fmlslb:6,7s,5
fmlslt:7f,7r,5
fmlslt:6,7s,5
fmlsl:7g,7y,c
fmlsl:7h,7z,c
fmlsl:7i,80,c
fmlsl:7j,81,c
fmlsl:7k,82,c
fmlsl:7l,83,c
fmlsl:7m,84,c
fmlsl:7n,85,c fmlsl:7o,86,c
fmlsl:du,iy,24,73
fmlsl:7e,iz,24,73
fmlsl:7b,j0,24,10
fmlsl:e,j1,24,12
fmls:4t,4l,1m
fmls:4t,87,1u
fmls:4t,4m,c
fmls:ee,jm,1m
fmls:7p,89,1u
fmls:78,jn,c
fmls:4u,4n,1m
fmls:4u,88,1u
fmls:4u,4o,c
fmls:4x,4v,1m
fmls:4x,8a,1u
fmls:4x,4w,c
fmls:ef,jo,1m
fmls:7q,8d,1u
fmls:79,jp,c
fmls:4y,4x,1m fmls:4z,4y,1m
fmls:4y,8b,1u fmls:4z,8c,1u
fmls:4y,4z,c fmls:4z,50,c
fmls:7r,1e,2
fmls:7r,1f,2
fmls:7r,1g,2
fmls:eg,jq,2
fmls:7f,8e,2
fmls:7a,jr,2
fmls:eh,js,1j,jt
fmls:ei,ju,4,jv
fmls:ej,jw,4,jx
fmls:7b,1i,4,10
fmls:e,1j,4,1k
fmls:6z,jy,4,jz
fmls:ek,k0,4,k1
fmls:7b,1n,1j,14
fmls:e,1o,4,12
fmls:du,k2,1j,k3
fmls:70,k4,4,k5
fmls:e,1p,1j,16
fmls:7e,k6,1j,k7
fmmla:6,if,28
fmmla:6,ig,29
fmmla:6,p,2a
fmmla:6,1s,2b
fmmla:6,q,2c
fmmla:e,in,2d,12
fmmla:e,io,2e,16
fmmla:e,7u,2f,12
fmmla:e,1p,2g,16
fmop4a:7s,k8,2h
fmop4a:7t,k9,2i
fmop4a:el,ka,2j
fmop4a:7s,8f,2k
fmop4a:7t,8g,12
fmop4a:7t,kb,12
fmop4a:7u,kc,2h
fmop4a:7v,kd,2i
fmop4a:em,ke,2j
fmop4a:7u,8h,2k
fmop4a:7v,8i,12
fmop4a:7v,kf,12
fmop4a:7w,kg,2h
fmop4a:7x,kh,2i
fmop4a:en,ki,2j
fmop4a:7w,8j,2k
fmop4a:7x,8k,12
fmop4a:7x,kj,12
fmop4a:7y,kk,2h
fmop4a:7z,kl,2i
fmop4a:eo,km,2j
fmop4a:7y,8l,2k
fmop4a:7z,8m,12
fmop4a:7z,kn,12
fmop4s:el,ka,2j
fmop4s:7s,8f,2k
fmop4s:7t,8g,12
fmop4s:7t,kb,12
fmop4s:em,ke,2j
fmop4s:7u,8h,2k
fmop4s:7v,8i,12
fmop4s:7v,kf,12
fmop4s:en,ki,2j
fmop4s:7w,8j,2k
fmop4s:7x,8k,12
fmop4s:7x,kj,12
fmop4s:eo,km,2j
fmop4s:7y,8l,2k
fmop4s:7z,8m,12
fmop4s:7z,kn,12
fmopa:80,8n,8
fmopa:81,ko,1v
fmopa:80,kp,1w
fmopa:ep,kq,2l
fmopa:81,8o,1u
fmopa:80,99,8
fmops:80,8n,8
fmops:ep,kq,2l
fmops:81,8o,1u
fmops:80,99,8
fmov:eq,kr,1k,ks
fmov:d9,gn,1k
fmov:er,g7,1k
fmov:5,c,1k
fmov:d7,gl,1l
fmov:da,go,1l
fmov:es,g8,1l
fmov:cb,ez,1l
fmov:d8,gm,1k
fmov:et,g9,1k
fmov:cc,f0,1k
fmov:eu,kt,1l
fmov:ev,ku,1k
fmov:ew,kv,1k,kw
fmov:ex,kx,1k
fmov:ey,ky,1l
fmov:er,kz,4,l0
fmov:ez,l1,4,l2
fmov:er,l3,1j,l4
fmov:ez,l5,4,l6
fmov:ez,l7,1j,l8
fmsb:7r,1e,2
fmsb:7r,1f,2
fmsb:7r,1g,2
fmsub:dw,iv,1k
fmsub:dx,iw,1l
fmsub:dy,ix,1k
fmul:k,5a,1k
fmul:c9,ex,1l
fmul:ca,ey,1k
fmulx:c9,ex,1j
fmulx:ca,ey,4
fmulx:k,5a,4
fmulx:i,1e,2
fmulx:i,1f,2
fmulx:i,1g,2
fmulx:f0,js,1j,jt
fmulx:f1,ju,4,jv
fmulx:f2,jw,4,jx
fmulx:k,1i,4,10
fmulx:j,1j,4,1k
fmulx:f3,jy,4,jz
fmulx:f4,k0,4,k1
fmulx:k,1n,1j,14
fmulx:j,1o,4,12
fmulx:f5,k2,1j,k3
fmulx:f6,k4,4,k5
fmulx:j,1p,1j,16
fmulx:f7,k6,1j,k7
fmul:82,f8,2m
fmul:82,7v,2m
fmul:82,f9,2m
fmul:83,4i,2m
fmul:83,4j,2m
fmul:83,4k,2m
fmul:84,fa,2m
fmul:84,7w,2m
fmul:84,fb,2m
fmul:85,4s,2m
fmul:85,4t,2m
fmul:85,4u,2m
fmul:f8,f5,2
fmul:f8,f6,2
fmul:f8,f7,2
fmul:i,1e,2
fmul:i,1f,2
fmul:i,1g,2
fmul:f9,jq,2
fmul:86,8e,2
fmul:fa,jr,2
fmul:c,p,2
fmul:c,1s,2
fmul:c,q,2
fmul:f0,js,1j,jt
fmul:f1,ju,4,jv
fmul:f2,jw,4,jx
fmul:k,1i,4,10
fmul:j,1j,4,1k
fmul:f3,jy,4,jz
fmul:f4,k0,4,k1
fmul:k,1n,1j,14
fmul:j,1o,4,12
fmul:f5,k2,1j,k3
fmul:f6,k4,4,k5
fmul:j,1p,1j,16
fmul:f7,k6,1j,k7
fneg:5,c,1k
fneg:cb,ez,1l
fneg:cc,f0,1k
fneg:2,3,2
fneg:2,4,2
fneg:2,5,2
fneg:3,7,3
fneg:3,8,3
fneg:3,9,3
fneg:5,d,4,e
fneg:4,f,4,g
fneg:5,h,1j,i
fneg:4,j,4,k
fneg:4,l,1j,m
fnmadd:dw,iv,1k
fnmadd:dx,iw,1l
fnmadd:dy,ix,1k
fnmad:7r,1e,2
fnmad:7r,1f,2
fnmad:7r,1g,2
fnmla:7r,1e,2
fnmla:7r,1f,2
fnmla:7r,1g,2
fnmls:7r,1e,2
fnmls:7r,1f,2
fnmls:7r,1g,2
fnmsb:7r,1e,2
fnmsb:7r,1f,2
fnmsb:7r,1g,2
fnmsub:dw,iv,1k
fnmsub:dx,iw,1l
fnmsub:dy,ix,1k
fnmul:k,5a,1k
fnmul:c9,ex,1l
fnmul:ca,ey,1k
frecpe:72,is,2
frecpe:72,it,2
frecpe:72,iu,2
frecpe:cb,ez,1j
frecpe:cc,f0,4
frecpe:5,c,4
frecpe:5,d,4,e
frecpe:4,f,4,g
frecpe:5,h,1j,i
frecpe:4,j,4,k
frecpe:4,l,1j,m
frecps:c9,ex,1j
frecps:ca,ey,4
frecps:k,5a,4
frecps:c,p,2
frecps:c,1s,2
frecps:c,q,2
frecps:k,1i,4,10
frecps:j,1j,4,1k
frecps:k,1n,1j,14
frecps:j,1o,4,12
frecps:j,1p,1j,16
frecpx:2,3,2
frecpx:2,4,2
frecpx:2,5,2
frecpx:3,7,3
frecpx:3,8,3
frecpx:3,9,3
frecpx:cb,ez,1j
frecpx:cc,f0,4
frecpx:5,c,4
frint32x:5,c,2n
frint32x:cc,f0,2n
frint32x:2,3,3
frint32x:2,5,3
frint32x:3,7,3
frint32x:3,9,3
frint32x:5,d,2n,e
frint32x:4,f,2n,g
frint32x:4,j,2n,k
frint32z:5,c,2n
frint32z:cc,f0,2n
frint32z:2,3,3
frint32z:2,5,3
frint32z:3,7,3
frint32z:3,9,3
frint32z:5,d,2n,e
frint32z:4,f,2n,g
frint32z:4,j,2n,k
frint64x:5,c,2n
frint64x:cc,f0,2n
frint64x:2,3,3
frint64x:2,5,3
frint64x:3,7,3
frint64x:3,9,3
frint64x:5,d,2n,e
frint64x:4,f,2n,g
frint64x:4,j,2n,k
frint64z:5,c,2n
frint64z:cc,f0,2n
frint64z:2,3,3
frint64z:2,5,3
frint64z:3,7,3
frint64z:3,9,3
frint64z:5,d,2n,e
frint64z:4,f,2n,g
frint64z:4,j,2n,k
frinta:5,c,1k
frinta:cb,ez,1l
frinta:cc,f0,1k
frinta:dk,hg,c
frinta:dl,hh,c
frinta:2,3,2
frinta:2,4,2
frinta:2,5,2
frinta:3,7,3
frinta:3,8,3
frinta:3,9,3
frinta:5,d,4,e
frinta:4,f,4,g
frinta:5,h,1j,i
frinta:4,j,4,k
frinta:4,l,1j,m
frinti:5,c,1k
frinti:cb,ez,1l
frinti:cc,f0,1k
frinti:2,3,2
frinti:2,4,2
frinti:2,5,2
frinti:3,7,3
frinti:3,8,3
frinti:3,9,3
frinti:5,d,4,e
frinti:4,f,4,g
frinti:5,h,1j,i
frinti:4,j,4,k
frinti:4,l,1j,m
frintm:5,c,1k
frintm:cb,ez,1l
frintm:cc,f0,1k
frintm:dk,hg,c
frintm:dl,hh,c
frintm:2,3,2
frintm:2,4,2
frintm:2,5,2
frintm:3,7,3
frintm:3,8,3
frintm:3,9,3
frintm:5,d,4,e
frintm:4,f,4,g
frintm:5,h,1j,i
frintm:4,j,4,k
frintm:4,l,1j,m
frintn:5,c,1k
frintn:cb,ez,1l
frintn:cc,f0,1k
frintn:dk,hg,c
frintn:dl,hh,c
frintn:2,3,2
frintn:2,4,2
frintn:2,5,2
frintn:3,7,3
frintn:3,8,3
frintn:3,9,3
frintn:5,d,4,e
frintn:4,f,4,g
frintn:5,h,1j,i
frintn:4,j,4,k
frintn:4,l,1j,m
frintp:5,c,1k
frintp:cb,ez,1l
frintp:cc,f0,1k
frintp:dk,hg,c
frintp:dl,hh,c
frintp:2,3,2
frintp:2,4,2
frintp:2,5,2
frintp:3,7,3
frintp:3,8,3
frintp:3,9,3
frintp:5,d,4,e
frintp:4,f,4,g
frintp:5,h,1j,i
frintp:4,j,4,k
frintp:4,l,1j,m
frintx:5,c,1k
frintx:cb,ez,1l
frintx:cc,f0,1k
frintx:2,3,2
frintx:2,4,2
frintx:2,5,2
frintx:3,7,3
frintx:3,8,3
frintx:3,9,3
frintx:5,d,4,e
frintx:4,f,4,g
frintx:5,h,1j,i
frintx:4,j,4,k
frintx:4,l,1j,m
frintz:5,c,1k
frintz:cb,ez,1l
frintz:cc,f0,1k
frintz:2,3,2
frintz:2,4,2
frintz:2,5,2
frintz:3,7,3
frintz:3,8,3
frintz:3,9,3
frintz:5,d,4,e
frintz:4,f,4,g
frintz:5,h,1j,i
frintz:4,j,4,k
frintz:4,l,1j,m
frsqrte:72,is,2
frsqrte:72,it,2
frsqrte:72,iu,2
frsqrte:cb,ez,1j
frsqrte:cc,f0,4
frsqrte:5,c,4
frsqrte:5,d,4,e
frsqrte:4,f,4,g
frsqrte:5,h,1j,i
frsqrte:4,j,4,k
frsqrte:4,l,1j,m
frsqrts:c9,ex,1j
frsqrts:ca,ey,4
frsqrts:k,5a,4
frsqrts:c,p,2
frsqrts:c,1s,2
frsqrts:c,q,2
frsqrts:k,1i,4,10
frsqrts:j,1j,4,1k
frsqrts:k,1n,1j,14
frsqrts:j,1o,4,12
frsqrts:j,1p,1j,16
fscale:7c,f8,t
fscale:7c,7v,t
fscale:7c,f9,t
fscale:4s,4i,t
fscale:4s,4j,t
fscale:4s,4k,t
fscale:7d,fa,t
fscale:7d,7w,t
fscale:7d,fb,t
fscale:4w,4s,t
fscale:4w,4t,t
fscale:4w,4u,t
fscale:i,1e,2
fscale:i,1f,2
fscale:i,1g,2
fscale:k,1i,r,10
fscale:j,1j,r,1k
fscale:k,1n,r,14
fscale:j,1o,r,12
fscale:j,1p,r,16
fsqrt:5,c,1k
fsqrt:cb,ez,1l
fsqrt:cc,f0,1k
fsqrt:3,7,3
fsqrt:3,8,3
fsqrt:3,9,3
fsqrt:2,3,2
fsqrt:2,4,2
fsqrt:2,5,2
fsqrt:5,d,4,e
fsqrt:4,f,4,g
fsqrt:5,h,1j,i
fsqrt:4,j,4,k
fsqrt:4,l,1j,m
fsub:k,5a,1k
fsub:c9,ex,1l
fsubr:ce,f5,2
fsubr:ce,f6,2
fsubr:ce,f7,2
fsubr:i,1e,2
fsubr:i,1f,2
fsubr:i,1g,2
fsub:ca,ey,1k
fsub:4v,4p,1m
fsub:4v,79,1n
fsub:4v,4q,c
fsub:50,51,1m
fsub:50,7a,1n
fsub:50,52,c
fsub:ce,f5,2
fsub:ce,f6,2
fsub:ce,f7,2
fsub:i,1e,2
fsub:i,1f,2
fsub:i,1g,2
fsub:c,p,2
fsub:c,1s,2
fsub:c,q,2
fsub:k,1i,4,10
fsub:j,1j,4,1k
fsub:k,1n,1j,14
fsub:j,1o,4,12
fsub:j,1p,1j,16
ftmad:fb,l9,f
ftmad:fb,la,f
ftmad:fb,lb,f
ftmopa:89,lc,2o
ftmopa:8a,ld,2p
ftmopa:89,8r,2q
ftmopa:8a,8s,16
ftmopa:8a,le,16
ftsmul:c,p,f
ftsmul:c,1s,f
ftsmul:c,q,f
ftssel:c,p,f
ftssel:c,1s,f
ftssel:c,q,f
fvdotb:78,lf,1w,6g
fvdott:78,lf,1w,6g
fvdot:7p,i1,1v
fvdot:78,7l,c
gcspopcx:68,6g,2r
gcspopm:fc,6g,2r,6g,2r gcspopm:67,65,2r
gcspopx:68,6g,2r
gcspushm:5x,65,2r
gcspushx:68,6g,2r
gcsss1:5x,65,2r
gcsss2:67,65,2r
gcsstr:8h,lg,2r
gcssttr:8h,lg,2r
ld1b:fd,lh,f
ld1b:fe,li,f,li,f ld1b:ff,lj,f
ld1b:fd,lk,f
ld1b:fd,ll,f
ld1b:fe,lm,f,lm,f ld1b:ff,ln,f
ld1b:fd,lo,f
ld1b:fd,lp,f
ld1d:fd,lh,f
ld1d:fe,li,f,li,f ld1d:fg,lj,f
ld1d:fh,lq,f
ld1d:fd,lk,f
ld1d:fh,lr,f
ld1d:fd,ll,f
ld1d:fh,ls,f
ld1h:fd,lh,f
ld1h:fe,li,f,li,f ld1h:fi,lj,f
ld1h:fj,lq,f
ld1h:fd,lk,f
ld1h:fj,lr,f
ld1h:fd,ll,f
ld1h:fj,ls,f
ld1h:fe,lm,f,lm,f ld1h:fi,ln,f
ld1h:fd,lo,f
ld1h:fj,lt,f
ld1h:fd,lp,f
ld1h:fj,lu,f
ld1q:fk,lv,2s,lv,2s ld1q:fl,lw,2s
ld1sb:fd,lh,f
ld1sb:fe,li,f,li,f ld1sb:ff,lj,f
ld1sb:fd,lk,f
ld1sb:fd,ll,f
ld1sb:fe,lm,f,lm,f ld1sb:ff,ln,f
ld1sb:fd,lo,f
ld1sb:fd,lp,f
ld1sh:fd,lh,f
ld1sh:fe,li,f,li,f ld1sh:fi,lj,f
ld1sh:fj,lq,f
ld1sh:fd,lk,f
ld1sh:fj,lr,f
ld1sh:fd,ll,f
ld1sh:fj,ls,f
ld1sh:fe,lm,f,lm,f ld1sh:fi,ln,f
ld1sh:fd,lo,f
ld1sh:fj,lt,f
ld1sh:fd,lp,f
ld1sh:fj,lu,f
ld1sw:fd,lh,f
ld1sw:fe,li,f,li,f ld1sw:fm,lj,f
ld1sw:fn,lq,f
ld1sw:fd,lk,f
ld1sw:fn,lr,f
ld1sw:fd,ll,f
ld1sw:fn,ls,f
ld1w:fd,lh,f
ld1w:fe,li,f,li,f ld1w:fm,lj,f
ld1w:fn,lq,f
ld1w:fd,lk,f
ld1w:fn,lr,f
ld1w:fd,ll,f
ld1w:fn,ls,f
ld1w:fe,lm,f,lm,f ld1w:fm,ln,f
ld1w:fd,lo,f
ld1w:fn,lt,f
ld1w:fd,lp,f
ld1w:fn,lu,f
ldff1b:fd,lh,f
ldff1b:fe,li,f,li,f ldff1b:ff,lj,f
ldff1b:fd,lk,f
ldff1b:fd,ll,f
ldff1b:fe,lm,f,lm,f ldff1b:ff,ln,f
ldff1b:fd,lo,f
ldff1b:fd,lp,f
ldff1d:fd,lh,f
ldff1d:fe,li,f,li,f ldff1d:fg,lj,f
ldff1d:fh,lq,f
ldff1d:fd,lk,f
ldff1d:fh,lr,f
ldff1d:fd,ll,f
ldff1d:fh,ls,f
ldff1h:fd,lh,f
ldff1h:fe,li,f,li,f ldff1h:fi,lj,f
ldff1h:fj,lq,f
ldff1h:fd,lk,f
ldff1h:fj,lr,f
ldff1h:fd,ll,f
ldff1h:fj,ls,f
ldff1h:fe,lm,f,lm,f ldff1h:fi,ln,f
ldff1h:fd,lo,f
ldff1h:fj,lt,f
ldff1h:fd,lp,f
ldff1h:fj,lu,f
ldff1sb:fd,lh,f
ldff1sb:fe,li,f,li,f ldff1sb:ff,lj,f
ldff1sb:fd,lk,f
ldff1sb:fd,ll,f
ldff1sb:fe,lm,f,lm,f ldff1sb:ff,ln,f
ldff1sb:fd,lo,f
ldff1sb:fd,lp,f
ldff1sh:fd,lh,f
ldff1sh:fe,li,f,li,f ldff1sh:fi,lj,f
ldff1sh:fj,lq,f
ldff1sh:fd,lk,f
ldff1sh:fj,lr,f
ldff1sh:fd,ll,f
ldff1sh:fj,ls,f
ldff1sh:fe,lm,f,lm,f ldff1sh:fi,ln,f
ldff1sh:fd,lo,f
ldff1sh:fj,lt,f
ldff1sh:fd,lp,f
ldff1sh:fj,lu,f
ldff1sw:fd,lh,f
ldff1sw:fe,li,f,li,f ldff1sw:fm,lj,f
ldff1sw:fn,lq,f
ldff1sw:fd,lk,f
ldff1sw:fn,lr,f
ldff1sw:fd,ll,f
ldff1sw:fn,ls,f
ldff1w:fd,lh,f
ldff1w:fe,li,f,li,f ldff1w:fm,lj,f
ldff1w:fn,lq,f
ldff1w:fd,lk,f
ldff1w:fn,lr,f
ldff1w:fd,ll,f
ldff1w:fn,ls,f
ldff1w:fe,lm,f,lm,f ldff1w:fm,ln,f
ldff1w:fd,lo,f
ldff1w:fn,lt,f
ldff1w:fd,lp,f
ldff1w:fn,lu,f
gmi:fo,s,6
wfe:fp,6g,0 wfi:fq,6g,0 sev:aq,6g,0 sevl:fr,6g,0 dgh:fs,6g,0 esb:ft,6g,2t,6g,2t psb:fu,9a,2u,9a,2u gcsb:fv,9a,0,9a,2r csdb:fw,6g,0 clrbhb:fx,6g,0,6g,2v bti:fy,9a,0,9a,2w yield:fz,6g,0 hint:g0,6i,0
histcnt:g1,lx,2x
histcnt:g1,ly,2x
histseg:c,1r,2x
hlt:8k,9b,0
hvc:8k,9b,0
incb:ad,az,2,az,j incb:ae,65,2,65,j incb:af,34,2,34,j incb:ag,b0,2 incb:ah,b1,2
incd:ad,az,2,az,j incd:ae,65,2,65,j incd:af,34,2,34,j incd:ag,b0,2 incd:ah,b1,2
incd:ai,c7,2,c7,j incd:aj,c8,2,c8,j incd:ak,c9,2,c9,j incd:al,ca,2 incd:am,cb,2
inch:ad,az,2,az,j inch:ae,65,2,65,j inch:af,34,2,34,j inch:ag,b0,2 inch:ah,b1,2
inch:ai,cc,2,cc,j inch:aj,cd,2,cd,j inch:ak,ce,2,ce,j inch:al,cf,2 inch:am,cg,2
incp:an,ch,2
incp:an,ci,2
incp:an,cj,2
incp:an,ck,2
incp:ao,cl,2
incp:ao,cm,2
incp:ao,cn,2
incw:ad,az,2,az,j incw:ae,65,2,65,j incw:af,34,2,34,j incw:ag,b0,2 incw:ah,b1,2
incw:ai,co,2,co,j incw:aj,cp,2,cp,j incw:ak,cq,2,cq,j incw:al,cr,2 incw:am,cs,2
index:g2,lz,2
index:g2,m0,2
index:g2,m1,2
index:g2,m2,2
index:g3,m3,2
index:g4,m4,2
index:g3,m5,2
index:g3,m6,2
index:g5,m7,2
index:g6,m8,2
index:g5,m9,2
index:g5,ma,2
index:g7,mb,2
index:g8,mc,2
index:g7,md,2
index:g7,me,2
mov:g9,mf,8,mf,8 mova:g9,mf,8
mov:ga,mg,8,mg,8 mova:ga,mg,8
mov:gb,mh,8,mh,8 mova:gb,mh,8
mov:gc,mi,8,mi,8 mova:gc,mi,8
mov:gd,mj,8,mj,8 mova:gd,mj,8
mov:g9,mk,8,mk,8 mova:g9,mk,8
mov:ga,ml,8,ml,8 mova:ga,ml,8
mov:gb,mm,8,mm,8 mova:gb,mm,8
mov:gc,mn,8,mn,8 mova:gc,mn,8
mov:gd,mo,8,mo,8 mova:gd,mo,8
insr:ge,d5,2
insr:gf,d6,2
insr:ge,d7,2
insr:ge,d8,2
insr:gg,d9,2
insr:gg,da,2
insr:gg,db,2
insr:gg,de,2
mov:gh,mp,4,mq,4 ins:gh,mp,4,mq
mov:gi,mr,4,ms,4 ins:gi,mr,4,ms
mov:gj,mt,4,mu,4 ins:gj,mt,4,mu
mov:gk,mv,4,mw,4 ins:gk,mv,4,mw
mov:gl,kv,4,kw,4 ins:gl,kv,4,kw
mov:gm,mx,4,my,4 ins:gm,mx,4,my
mov:gn,mz,4,n0,4 ins:gn,mz,4,n0
mov:go,n1,4,n2,4 ins:go,n1,4,n2
irg:gp,1,6,1,6 irg:gq,s,6
isb:9e,6g,0 isb:gr,9a,0 isb:9f,6h,0
lasta:gs,n3,2
lasta:gt,n4,2
lasta:gs,n5,2
lasta:gs,n6,2
lasta:gu,5x,2
lasta:gv,5y,2
lasta:gw,5z,2
lasta:gx,60,2
lastb:gs,n3,2
lastb:gt,n4,2
lastb:gs,n5,2
lastb:gs,n6,2
lastb:gu,5x,2
lastb:gv,5y,2
lastb:gw,5z,2
lastb:gx,60,2
lastp:9r,b6,3
lastp:9r,b7,3
lastp:9r,b8,3
lastp:9r,b9,3
ld1b:gy,n7,2
ld1b:gz,n8,y
ld1b:h0,n9,y,n9,y ld1b:h1,na,y
ld1b:h2,n8,c
ld1b:h3,n9,c,n9,c ld1b:h4,na,c
ld1b:h5,nb,y
ld1b:h6,nc,y,nc,y ld1b:h7,nd,y
ld1b:h8,ne,c
ld1b:h9,nf,c,nf,c ld1b:ha,ng,c
ld1b:gy,nh,2
ld1b:hb,ni,2,ni,j ld1b:hc,nj,2
ld1b:gy,nk,2
ld1b:hb,nl,2,nl,j ld1b:hc,nm,2
ld1b:hb,nn,2,nn,j ld1b:hc,no,2
ld1b:gy,np,2
ld1b:hb,nq,2,nq,j ld1b:hc,nr,2
ld1d:hd,ns,2
ld1d:he,nt,y
ld1d:h0,nu,y,nu,y ld1d:h1,nv,y
ld1d:hf,nt,c
ld1d:h3,nu,c,nu,c ld1d:h4,nv,c
ld1d:hg,nw,y
ld1d:h6,nx,y,nx,y ld1d:h7,ny,y
ld1d:hh,nz,c
ld1d:h9,o0,c,o0,c ld1d:ha,o1,c
ld1d:hb,ni,2,ni,j ld1d:hc,nj,2
ld1d:hd,o2,2s
ld1d:hb,o3,2s,o3,2s ld1d:hc,o4,2s
ld1:hi,o5,4,o6
ld1:hj,o7,4,o8 ld1:hk,o9,4,oa
ld1:hl,ob,4,oc
ld1:hm,od,4,oe ld1:hn,of,4,og
ld1:hi,oh,4,oi
ld1:hj,oj,4,ok ld1:hk,ol,4,om
ld1:hl,on,4,oo
ld1:hm,op,4,oq ld1:hn,or,4,os
ld1:hl,ot,4,ou
ld1:hm,ov,4,ow ld1:hn,ox,4,oy
ld1:hi,oz,4,p0
ld1:hj,p1,4,p2 ld1:hk,p3,4,p4
ld1:hl,p5,4,p6
ld1:hm,p7,4,p8 ld1:hn,p9,4,pa
ld1:hi,pb,4,pc
ld1:hj,pd,4,pe ld1:hk,pf,4,pg
ld1h:ho,ph,2
ld1h:hp,pi,y
ld1h:h0,pj,y,pj,y ld1h:h1,pk,y
ld1h:hq,pi,c
ld1h:h3,pj,c,pj,c ld1h:h4,pk,c
ld1h:hr,pl,y
ld1h:h6,pm,y,pm,y ld1h:h7,pn,y
ld1h:hs,po,c
ld1h:h9,pp,c,pp,c ld1h:ha,pq,c
ld1h:ho,ns,2
ld1h:hb,ni,2,ni,j ld1h:hc,nj,2
ld1h:hb,nl,2,nl,j ld1h:hc,nm,2
ld1h:ho,pr,2
ld1h:hb,nq,2,nq,j ld1h:hc,nr,2
ld1:ht,ps,4,pt
ld1:hu,pu,4,pv ld1:hv,pw,4,px
ld1:hw,py,4,pz
ld1:hx,q0,4,q1 ld1:hy,q2,4,q3
ld1:ht,q4,4,q5
ld1:hu,q6,4,q7 ld1:hv,q8,4,q9
ld1:hw,qa,4,qb
ld1:hx,qc,4,qd ld1:hy,qe,4,qf
ld1:hw,qg,4,qh
ld1:hx,qi,4,qj ld1:hy,qk,4,ql
ld1:ht,qm,4,qn
ld1:hu,qo,4,qp ld1:hv,qq,4,qr
ld1:hw,qs,4,qt
ld1:hx,qu,4,qv ld1:hy,qw,4,qx
ld1:ht,qy,4,qz
ld1:hu,r0,4,r1 ld1:hv,r2,4,r3
ld1rb:hb,ni,2,ni,j ld1rb:hz,r4,2
ld1rb:hb,nl,2,nl,j ld1rb:hz,r5,2
ld1rb:hb,nn,2,nn,j ld1rb:hz,r6,2
ld1rb:hb,nq,2,nq,j ld1rb:hz,r7,2
ld1rd:hb,ni,2,ni,j ld1rd:i0,r4,2
ld1rh:hb,ni,2,ni,j ld1rh:i1,r4,2
ld1rh:hb,nl,2,nl,j ld1rh:i1,r5,2
ld1rh:hb,nq,2,nq,j ld1rh:i1,r7,2
ld1rob:gy,n7,2a
ld1rob:hb,nn,2a,nn,2y ld1rob:i2,r6,2a
ld1rod:hd,ns,2a
ld1rod:hb,ni,2a,ni,2y ld1rod:i2,r4,2a
ld1roh:ho,ph,2a
ld1roh:hb,nl,2a,nl,2y ld1roh:i2,r5,2a
ld1row:i3,pr,2a
ld1row:hb,nq,2a,nq,2y ld1row:i2,r7,2a
ld1rqb:gy,n7,2
ld1rqb:hb,nn,2,nn,j ld1rqb:i4,r6,2
ld1rqd:hd,ns,2
ld1rqd:hb,ni,2,ni,j ld1rqd:i4,r4,2
ld1rqh:ho,ph,2
ld1rqh:hb,nl,2,nl,j ld1rqh:i4,r5,2
ld1rqw:i3,pr,2
ld1rqw:hb,nq,2,nq,j ld1rqw:i4,r7,2
ld1rsb:hb,ni,2,ni,j ld1rsb:hz,r4,2
ld1rsb:hb,nl,2,nl,j ld1rsb:hz,r5,2
ld1rsb:hb,nq,2,nq,j ld1rsb:hz,r7,2
ld1rsh:hb,ni,2,ni,j ld1rsh:i1,r4,2
ld1rsh:hb,nq,2,nq,j ld1rsh:i1,r7,2
ld1rsw:hb,ni,2,ni,j ld1rsw:i5,r4,2
ld1rw:hb,ni,2,ni,j ld1rw:i5,r4,2
ld1rw:hb,nq,2,nq,j ld1rw:i5,r7,2
ld1r:ht,ps,4,pt
ld1r:i6,pu,4,pv ld1r:hv,pw,4,px
ld1r:hw,py,4,pz
ld1r:hx,q0,4,q1 ld1r:hy,q2,4,q3
ld1r:ht,q4,4,q5
ld1r:i7,q6,4,q7 ld1r:hv,q8,4,q9
ld1r:hw,qa,4,qb
ld1r:i8,qc,4,qd ld1r:hy,qe,4,qf
ld1r:hw,qg,4,qh
ld1r:i9,qi,4,qj ld1r:hy,qk,4,ql
ld1r:ht,qm,4,qn
ld1r:ia,qo,4,qp ld1r:hv,qq,4,qr
ld1r:hw,qs,4,qt
ld1r:ib,qu,4,qv ld1r:hy,qw,4,qx
ld1r:ht,qy,4,qz
ld1r:ic,r0,4,r1 ld1r:hv,r2,4,r3
ld1sb:gy,nh,2
ld1sb:hb,ni,2,ni,j ld1sb:hc,nj,2
ld1sb:gy,nk,2
ld1sb:hb,nl,2,nl,j ld1sb:hc,nm,2
ld1sb:gy,np,2
ld1sb:hb,nq,2,nq,j ld1sb:hc,nr,2
ld1sh:ho,ns,2
ld1sh:hb,ni,2,ni,j ld1sh:hc,nj,2
ld1sh:ho,pr,2
ld1sh:hb,nq,2,nq,j ld1sh:hc,nr,2
ld1sw:i3,ns,2
ld1sw:hb,ni,2,ni,j ld1sw:hc,nj,2
ld1:id,r8,4,r9
ld1:ie,ra,4,rb ld1:if,rc,4,rd
ld1:ig,re,4,rf
ld1:ih,rg,4,rh ld1:ii,ri,4,rj
ld1:id,rk,4,rl
ld1:ie,rm,4,rn ld1:if,ro,4,rp
ld1:ig,rq,4,rr
ld1:ih,rs,4,rt ld1:ii,ru,4,rv
ld1:ig,rw,4,rx
ld1:ih,ry,4,rz ld1:ii,s0,4,s1
ld1:id,s2,4,s3
ld1:ie,s4,4,s5 ld1:if,s6,4,s7
ld1:ig,s8,4,s9
ld1:ih,sa,4,sb ld1:ii,sc,4,sd
ld1:id,se,4,sf
ld1:ie,sg,4,sh ld1:if,si,4,sj
ld1:ij,sk,4,sl
ld1:ik,sm,4,sn ld1:il,so,4,sp
ld1:im,sq,4,sr
ld1:in,ss,4,st ld1:io,su,4,sv
ld1:ij,sw,4,sx
ld1:ik,sy,4,sz ld1:il,t0,4,t1
ld1:im,t2,4,t3
ld1:in,t4,4,t5 ld1:io,t6,4,t7
ld1:im,t8,4,t9
ld1:in,ta,4,tb ld1:io,tc,4,td
ld1:ij,te,4,tf
ld1:ik,tg,4,th ld1:il,ti,4,tj
ld1:im,tk,4,tl
ld1:in,tm,4,tn ld1:io,to,4,tp
ld1:ij,tq,4,tr
ld1:ik,ts,4,tt ld1:il,tu,4,tv
ld1w:i3,pr,2
ld1w:ip,tw,y
ld1w:h0,tx,y,tx,y ld1w:h1,ty,y
ld1w:iq,tw,c
ld1w:h3,tx,c,tx,c ld1w:h4,ty,c
ld1w:ir,tz,y
ld1w:h6,u0,y,u0,y ld1w:h7,u1,y
ld1w:is,u2,c
ld1w:h9,u3,c,u3,c ld1w:ha,u4,c
ld1w:i3,ns,2
ld1w:hb,ni,2,ni,j ld1w:hc,nj,2
ld1w:hb,nq,2,nq,j ld1w:hc,nr,2
ld1w:i3,o2,2s
ld1w:hb,o3,2s,o3,2s ld1w:hc,o4,2s
ld1b:it,u5,8,u5,8 ld1b:iu,u6,8
ld1d:iv,u7,8,u7,8 ld1d:iw,u8,8
ld1h:ix,u9,8,u9,8 ld1h:iy,ua,8
ld1q:iz,ub,8,ub,8 ld1q:j0,uc,8
ld1w:j1,ud,8,ud,8 ld1w:j2,ue,8
ld1b:it,uf,8,uf,8 ld1b:iu,ug,8
ld1d:iv,uh,8,uh,8 ld1d:iw,ui,8
ld1h:ix,uj,8,uj,8 ld1h:iy,uk,8
ld1q:iz,ul,8,ul,8 ld1q:j0,um,8
ld1w:j1,un,8,un,8 ld1w:j2,uo,8
ld1:j3,up,4,uq
ld1:j4,ur,4,us ld1:j5,ut,4,uu
ld1:j6,uv,4,uw
ld1:j7,ux,4,uy ld1:j8,uz,4,v0
ld1:j9,v1,4,v2
ld1:ja,v3,4,v4 ld1:jb,v5,4,v6
ld1:jc,v7,4,v8
ld1:jd,v9,4,va ld1:je,vb,4,vc
ld2b:jf,vd,2
ld2b:jg,ve,2,ve,j ld2b:jh,vf,2
ld2d:ji,vg,2
ld2d:jg,vh,2,vh,j ld2d:jh,vi,2
ld2h:jj,vj,2
ld2h:jg,vk,2,vk,j ld2h:jh,vl,2
ld2q:jk,vm,b
ld2q:jg,vn,b,vn,b ld2q:jh,vo,b
ld2r:ij,sk,4,sl
ld2r:jl,sm,4,sn ld2r:il,so,4,sp
ld2r:im,sq,4,sr
ld2r:in,ss,4,st ld2r:io,su,4,sv
ld2r:ij,sw,4,sx
ld2r:jm,sy,4,sz ld2r:il,t0,4,t1
ld2r:im,t2,4,t3
ld2r:jn,t4,4,t5 ld2r:io,t6,4,t7
ld2r:im,t8,4,t9
ld2r:jo,ta,4,tb ld2r:io,tc,4,td
ld2r:ij,te,4,tf
ld2r:jp,tg,4,th ld2r:il,ti,4,tj
ld2r:im,tk,4,tl
ld2r:jq,tm,4,tn ld2r:io,to,4,tp
ld2r:ij,tq,4,tr
ld2r:jr,ts,4,tt ld2r:il,tu,4,tv
ld2:ij,sk,4,sl
ld2:ik,sm,4,sn ld2:il,so,4,sp
ld2:ij,sw,4,sx
ld2:ik,sy,4,sz ld2:il,t0,4,t1
ld2:im,t2,4,t3
ld2:in,t4,4,t5 ld2:io,t6,4,t7
ld2:im,t8,4,t9
ld2:in,ta,4,tb ld2:io,tc,4,td
ld2:ij,te,4,tf
ld2:ik,tg,4,th ld2:il,ti,4,tj
ld2:im,tk,4,tl
ld2:in,tm,4,tn ld2:io,to,4,tp
ld2:ij,tq,4,tr
ld2:ik,ts,4,tt ld2:il,tu,4,tv
ld2w:js,vp,2
ld2w:jg,vq,2,vq,j ld2w:jh,vr,2
ld2:jt,vs,4,vt
ld2:ju,vu,4,vv ld2:jv,vw,4,vx
ld2:jw,vy,4,vz
ld2:jx,w0,4,w1 ld2:jy,w2,4,w3
ld2:jz,w4,4,w5
ld2:k0,w6,4,w7 ld2:k1,w8,4,w9
ld2:k2,wa,4,wb
ld2:k3,wc,4,wd ld2:k4,we,4,wf
ld3b:k5,wg,2 ld3b:k6,wh,2
ld3b:k7,wi,2,wi,j ld3b:k8,wj,2,wj,j ld3b:k9,wk,2 ld3b:ka,wl,2
ld3d:kb,wm,2 ld3d:kc,wn,2
ld3d:k7,wo,2,wo,j ld3d:k8,wp,2,wp,j ld3d:k9,wq,2 ld3d:ka,wr,2
ld3h:kd,ws,2 ld3h:ke,wt,2
ld3h:k7,wu,2,wu,j ld3h:k8,wv,2,wv,j ld3h:k9,ww,2 ld3h:ka,wx,2
ld3q:kf,wy,b ld3q:kg,wz,b
ld3q:k7,x0,b,x0,b ld3q:k8,x1,b,x1,b ld3q:k9,x2,b ld3q:ka,x3,b
ld3r:id,r8,4,r9
ld3r:kh,ra,4,rb ld3r:if,rc,4,rd
ld3r:ig,re,4,rf
ld3r:ih,rg,4,rh ld3r:ii,ri,4,rj
ld3r:id,rk,4,rl
ld3r:ki,rm,4,rn ld3r:if,ro,4,rp
ld3r:ig,rq,4,rr
ld3r:kj,rs,4,rt ld3r:ii,ru,4,rv
ld3r:ig,rw,4,rx
ld3r:kk,ry,4,rz ld3r:ii,s0,4,s1
ld3r:id,s2,4,s3
ld3r:kl,s4,4,s5 ld3r:if,s6,4,s7
ld3r:ig,s8,4,s9
ld3r:km,sa,4,sb ld3r:ii,sc,4,sd
ld3r:id,se,4,sf
ld3r:kn,sg,4,sh ld3r:if,si,4,sj
ld3:id,r8,4,r9
ld3:ie,ra,4,rb ld3:if,rc,4,rd
ld3:id,rk,4,rl
ld3:ie,rm,4,rn ld3:if,ro,4,rp
ld3:ig,rq,4,rr
ld3:ih,rs,4,rt ld3:ii,ru,4,rv
ld3:ig,rw,4,rx
ld3:ih,ry,4,rz ld3:ii,s0,4,s1
ld3:id,s2,4,s3
ld3:ie,s4,4,s5 ld3:if,s6,4,s7
ld3:ig,s8,4,s9
ld3:ih,sa,4,sb ld3:ii,sc,4,sd
ld3:id,se,4,sf
ld3:ie,sg,4,sh ld3:if,si,4,sj
ld3w:ko,x4,2 ld3w:kp,x5,2
ld3w:k7,x6,2,x6,j ld3w:k8,x7,2,x7,j ld3w:k9,x8,2 ld3w:ka,x9,2
ld3:kq,xa,4,xb
ld3:kr,xc,4,xd ld3:ks,xe,4,xf
ld3:kt,xg,4,xh
ld3:ku,xi,4,xj ld3:kv,xk,4,xl
ld3:kw,xm,4,xn
ld3:kx,xo,4,xp ld3:ky,xq,4,xr
ld3:kz,xs,4,xt
ld3:l0,xu,4,xv ld3:l1,xw,4,xx
ld4b:l2,xy,2 ld4b:l3,wh,2
ld4b:l4,xz,2,xz,j ld4b:l5,wj,2,wj,j ld4b:l6,y0,2 ld4b:l7,wl,2
ld4d:l8,y1,2 ld4d:l9,wn,2
ld4d:l4,y2,2,y2,j ld4d:l5,wp,2,wp,j ld4d:l6,y3,2 ld4d:l7,wr,2
ld4:hi,o5,4,o6
ld4:hj,o7,4,o8 ld4:hk,o9,4,oa
ld4:hi,oh,4,oi
ld4:hj,oj,4,ok ld4:hk,ol,4,om
ld4:hl,on,4,oo
ld4:hm,op,4,oq ld4:hn,or,4,os
ld4:hl,ot,4,ou
ld4:hm,ov,4,ow ld4:hn,ox,4,oy
ld4:hi,oz,4,p0
ld4:hj,p1,4,p2 ld4:hk,p3,4,p4
ld4:hl,p5,4,p6
ld4:hm,p7,4,p8 ld4:hn,p9,4,pa
ld4:hi,pb,4,pc
ld4:hj,pd,4,pe ld4:hk,pf,4,pg
ld4h:la,y4,2 ld4h:lb,wt,2
ld4h:l4,y5,2,y5,j ld4h:l5,wv,2,wv,j ld4h:l6,y6,2 ld4h:l7,wx,2
ld4q:lc,y7,b ld4q:ld,wz,b
ld4q:l4,y8,b,y8,b ld4q:l5,x1,b,x1,b ld4q:l6,y9,b ld4q:l7,x3,b
ld4r:hi,o5,4,o6
ld4r:le,o7,4,o8 ld4r:hk,o9,4,oa
ld4r:hl,ob,4,oc
ld4r:hm,od,4,oe ld4r:hn,of,4,og
ld4r:hi,oh,4,oi
ld4r:lf,oj,4,ok ld4r:hk,ol,4,om
ld4r:hl,on,4,oo
ld4r:lg,op,4,oq ld4r:hn,or,4,os
ld4r:hl,ot,4,ou
ld4r:lh,ov,4,ow ld4r:hn,ox,4,oy
ld4r:hi,oz,4,p0
ld4r:li,p1,4,p2 ld4r:hk,p3,4,p4
ld4r:hl,p5,4,p6
ld4r:lj,p7,4,p8 ld4r:hn,p9,4,pa
ld4r:hi,pb,4,pc
ld4r:lk,pd,4,pe ld4r:hk,pf,4,pg
ld4w:ll,ya,2 ld4w:lm,x5,2
ld4w:l4,yb,2,yb,j ld4w:l5,x7,2,x7,j ld4w:l6,yc,2 ld4w:l7,x9,2
ld4:ln,yd,4,ye
ld4:lo,yf,4,yg ld4:lp,yh,4,yi
ld4:lq,yj,4,yk
ld4:lr,yl,4,ym ld4:ls,yn,4,yo
ld4:lt,yp,4,yq
ld4:lu,yr,4,ys ld4:lv,yt,4,yu
ld4:lw,yv,4,yw
ld4:lx,yx,4,yy ld4:ly,yz,4,z0
ld64b:lz,lg,2z
ldaddab:m0,z1,18 ldaddab:m1,9h,18
ldaddah:m0,z1,18 ldaddah:m1,9h,18
ldaddalb:m0,z1,18 ldaddalb:m1,9h,18
ldaddalh:m0,z1,18 ldaddalh:m1,9h,18
ldaddal:m0,z1,18 ldaddal:m1,9h,18
ldaddal:m2,z2,18 ldaddal:m3,9i,18
ldadda:m0,z1,18 ldadda:m1,9h,18
ldadda:m2,z2,18 ldadda:m3,9i,18
staddb:m4,z3,18,z3,18 ldaddb:m1,9h,18
staddh:m4,z3,18,z3,18 ldaddh:m1,9h,18
staddlb:m4,z3,18,z3,18 ldaddlb:m1,9h,18
staddlh:m4,z3,18,z3,18 ldaddlh:m1,9h,18
staddl:m4,z3,18,z3,18 ldaddl:m1,9h,18
staddl:m5,lg,18,lg,18 ldaddl:m3,9i,18
stadd:m4,z3,18,z3,18 ldadd:m1,9h,18
stadd:m5,lg,18,lg,18 ldadd:m3,9i,18
ldap1:j9,v1,30
ldapp:m6,9i,31,9i,31 ldapp:m7,z4,31
ldaprb:m8,z3,32
ldaprh:m8,z3,32
ldapr:m8,z3,32
ldapr:m9,z5,33
ldapr:8h,lg,32
ldapr:ma,z6,33
ldapurb:mb,z3,34,z3,34 ldapurb:mc,z7,34
ldapurh:mb,z3,34,z3,34 ldapurh:mc,z7,34
ldapursb:mb,z3,34,z3,34 ldapursb:mc,z7,34
ldapursb:md,lg,34,lg,34 ldapursb:me,z8,34
ldapursh:mb,z3,34,z3,34 ldapursh:mc,z7,34
ldapursh:md,lg,34,lg,34 ldapursh:me,z8,34
ldapursw:md,lg,34,lg,34 ldapursw:me,z8,34
ldapur:md,lg,34,lg,34 ldapur:me,z8,34
ldapur:mf,z9,30,z9,35 ldapur:mg,za,30
ldapur:mh,zb,30,zb,35 ldapur:mi,zc,30
ldapur:mj,zd,30,zd,35 ldapur:mk,ze,30
ldapur:mb,z3,34,z3,34 ldapur:mc,z7,34
ldapur:ml,zf,30,zf,35 ldapur:mm,zg,30
ldapur:mn,zh,30,zh,35 ldapur:mo,zi,30
ldap:m6,9i,31,9i,31 ldap:m7,z4,31
ldarb:m8,z3,0
ldarh:m8,z3,0
ldar:m8,z3,0
ldar:8h,lg,0
ldatxr:m8,z3,19
ldatxr:8h,lg,19
ldaxp:mp,9h,0
ldaxp:m6,9i,0
ldaxrb:m8,z3,0
ldaxrh:m8,z3,0
ldaxr:m8,z3,0
ldaxr:8h,lg,0
ldbfadd:mq,zj,36
ldbfadda:mq,zj,36
ldbfaddal:mq,zj,36
ldbfaddl:mq,zj,36
ldbfmax:mq,zj,36
ldbfmaxa:mq,zj,36
ldbfmaxal:mq,zj,36
ldbfmaxl:mq,zj,36
ldbfmaxnm:mq,zj,36
ldbfmaxnma:mq,zj,36
ldbfmaxnmal:mq,zj,36
ldbfmaxnml:mq,zj,36
ldbfmin:mq,zj,36
ldbfmina:mq,zj,36
ldbfminal:mq,zj,36
ldbfminl:mq,zj,36
ldbfminnm:mq,zj,36
ldbfminnma:mq,zj,36
ldbfminnmal:mq,zj,36
ldbfminnml:mq,zj,36
ldclrab:m0,z1,18 ldclrab:m1,9h,18
ldclrah:m0,z1,18 ldclrah:m1,9h,18
ldclralb:m0,z1,18 ldclralb:m1,9h,18
ldclralh:m0,z1,18 ldclralh:m1,9h,18
ldclral:m0,z1,18 ldclral:m1,9h,18
ldclral:m2,z2,18 ldclral:m3,9i,18
ldclra:m0,z1,18 ldclra:m1,9h,18
ldclra:m2,z2,18 ldclra:m3,9i,18
stclrb:m4,z3,18,z3,18 ldclrb:m1,9h,18
stclrh:m4,z3,18,z3,18 ldclrh:m1,9h,18
stclrlb:m4,z3,18,z3,18 ldclrlb:m1,9h,18
stclrlh:m4,z3,18,z3,18 ldclrlh:m1,9h,18
stclrl:m4,z3,18,z3,18 ldclrl:m1,9h,18
stclrl:m5,lg,18,lg,18 ldclrl:m3,9i,18
ldclrp:mr,9i,37
ldclrpa:mr,9i,37
ldclrpal:mr,9i,37
ldclrpl:mr,9i,37
stclr:m4,z3,18,z3,18 ldclr:m1,9h,18
stclr:m5,lg,18,lg,18 ldclr:m3,9i,18
ldeorab:m0,z1,18 ldeorab:m1,9h,18
ldeorah:m0,z1,18 ldeorah:m1,9h,18
ldeoralb:m0,z1,18 ldeoralb:m1,9h,18
ldeoralh:m0,z1,18 ldeoralh:m1,9h,18
ldeoral:m0,z1,18 ldeoral:m1,9h,18
ldeoral:m2,z2,18 ldeoral:m3,9i,18
ldeora:m0,z1,18 ldeora:m1,9h,18
ldeora:m2,z2,18 ldeora:m3,9i,18
steorb:m4,z3,18,z3,18 ldeorb:m1,9h,18
steorh:m4,z3,18,z3,18 ldeorh:m1,9h,18
steorlb:m4,z3,18,z3,18 ldeorlb:m1,9h,18
steorlh:m4,z3,18,z3,18 ldeorlh:m1,9h,18
steorl:m4,z3,18,z3,18 ldeorl:m1,9h,18
steorl:m5,lg,18,lg,18 ldeorl:m3,9i,18
steor:m4,z3,18,z3,18 ldeor:m1,9h,18
steor:m5,lg,18,lg,18 ldeor:m3,9i,18
ldfadda:ms,zk,36
ldfadda:mq,zj,36
ldfaddal:ms,zk,36
ldfaddal:mq,zj,36
ldfaddal:mt,zl,36
ldfadda:mt,zl,36
ldfadd:ms,zk,36
ldfadd:mq,zj,36
ldfaddl:ms,zk,36
ldfaddl:mq,zj,36
ldfaddl:mt,zl,36
ldfadd:mt,zl,36
ldff1b:mu,nn,f,nn,f ldff1b:mv,n7,f
ldff1b:mu,ni,f,ni,f ldff1b:mv,nh,f
ldff1b:mu,nl,f,nl,f ldff1b:mv,nk,f
ldff1b:mu,nq,f,nq,f ldff1b:mv,np,f
ldff1d:mu,ni,f,ni,f ldff1d:mw,ns,f
ldff1h:mu,nl,f,nl,f ldff1h:mx,ph,f
ldff1h:mu,ni,f,ni,f ldff1h:mx,ns,f
ldff1h:mu,nq,f,nq,f ldff1h:mx,pr,f
ldff1sb:mu,ni,f,ni,f ldff1sb:mv,nh,f
ldff1sb:mu,nl,f,nl,f ldff1sb:mv,nk,f
ldff1sb:mu,nq,f,nq,f ldff1sb:mv,np,f
ldff1sh:mu,ni,f,ni,f ldff1sh:mx,ns,f
ldff1sh:mu,nq,f,nq,f ldff1sh:mx,pr,f
ldff1sw:mu,ni,f,ni,f ldff1sw:my,ns,f
ldff1w:mu,nq,f,nq,f ldff1w:my,pr,f
ldff1w:mu,ni,f,ni,f ldff1w:my,ns,f
ldfmaxa:ms,zk,36
ldfmaxa:mq,zj,36
ldfmaxal:ms,zk,36
ldfmaxal:mq,zj,36
ldfmaxal:mt,zl,36
ldfmaxa:mt,zl,36
ldfmax:ms,zk,36
ldfmax:mq,zj,36
ldfmaxl:ms,zk,36
ldfmaxl:mq,zj,36
ldfmaxl:mt,zl,36
ldfmaxnma:ms,zk,36
ldfmaxnma:mq,zj,36
ldfmaxnmal:ms,zk,36
ldfmaxnmal:mq,zj,36
ldfmaxnmal:mt,zl,36
ldfmaxnma:mt,zl,36
ldfmaxnm:ms,zk,36
ldfmaxnm:mq,zj,36
ldfmaxnml:ms,zk,36
ldfmaxnml:mq,zj,36
ldfmaxnml:mt,zl,36
ldfmaxnm:mt,zl,36
ldfmax:mt,zl,36
ldfmina:ms,zk,36
ldfmina:mq,zj,36
ldfminal:ms,zk,36
ldfminal:mq,zj,36
ldfminal:mt,zl,36
ldfmina:mt,zl,36
ldfmin:ms,zk,36
ldfmin:mq,zj,36
ldfminl:ms,zk,36
ldfminl:mq,zj,36
ldfminl:mt,zl,36
ldfminnma:ms,zk,36
ldfminnma:mq,zj,36
ldfminnmal:ms,zk,36
ldfminnmal:mq,zj,36
ldfminnmal:mt,zl,36
ldfminnma:mt,zl,36
ldfminnm:ms,zk,36
ldfminnm:mq,zj,36
ldfminnml:ms,zk,36
ldfminnml:mq,zj,36
ldfminnml:mt,zl,36
ldfminnm:mt,zl,36
ldfmin:mt,zl,36
ldg:mz,lg,6,lg,6 ldg:n0,z8,6
ldgm:8h,lg,6
ldiapp:mp,9h,33
ldiapp:n1,zm,33
ldiapp:m6,9i,33
ldiapp:n2,zn,33
ldlarb:m8,z3,38
ldlarh:m8,z3,38
ldlar:m8,z3,38
ldlar:8h,lg,38
ldnf1b:hb,ni,f,ni,f ldnf1b:hc,nj,f
ldnf1b:hb,nl,f,nl,f ldnf1b:hc,nm,f
ldnf1b:hb,nn,f,nn,f ldnf1b:hc,no,f
ldnf1b:hb,nq,f,nq,f ldnf1b:hc,nr,f
ldnf1d:hb,ni,f,ni,f ldnf1d:hc,nj,f
ldnf1h:hb,ni,f,ni,f ldnf1h:hc,nj,f
ldnf1h:hb,nl,f,nl,f ldnf1h:hc,nm,f
ldnf1h:hb,nq,f,nq,f ldnf1h:hc,nr,f
ldnf1sb:hb,ni,f,ni,f ldnf1sb:hc,nj,f
ldnf1sb:hb,nl,f,nl,f ldnf1sb:hc,nm,f
ldnf1sb:hb,nq,f,nq,f ldnf1sb:hc,nr,f
ldnf1sh:hb,ni,f,ni,f ldnf1sh:hc,nj,f
ldnf1sh:hb,nq,f,nq,f ldnf1sh:hc,nr,f
ldnf1sw:hb,ni,f,ni,f ldnf1sw:hc,nj,f
ldnf1w:hb,ni,f,ni,f ldnf1w:hc,nj,f
ldnf1w:hb,nq,f,nq,f ldnf1w:hc,nr,f
ldnp:n3,zk,1k,zk,1k ldnp:n4,zo,1k
ldnp:n5,zp,1k,zp,1k ldnp:n6,zq,1k
ldnp:n7,zl,1k,zl,1k ldnp:n8,zr,1k
ldnp:n9,9h,0 ldnp:na,zs,0
ldnp:nb,9i,0 ldnp:nc,zt,0
ldnt1b:gz,n8,y
ldnt1b:h0,n9,y,n9,y ldnt1b:h1,na,y
ldnt1b:h2,n8,c
ldnt1b:h3,n9,c,n9,c ldnt1b:h4,na,c
ldnt1b:h5,nb,y
ldnt1b:h6,nc,y,nc,y ldnt1b:h7,nd,y
ldnt1b:h8,ne,c
ldnt1b:h9,nf,c,nf,c ldnt1b:ha,ng,c
ldnt1b:hb,nn,2,nn,j ldnt1b:hc,no,2
ldnt1b:gy,n7,2
ldnt1b:fk,li,2x,li,2x ldnt1b:fl,zu,2x
ldnt1b:fk,lm,2x,lm,2x ldnt1b:fl,zv,2x
ldnt1d:he,nt,y
ldnt1d:h0,nu,y,nu,y ldnt1d:h1,nv,y
ldnt1d:hf,nt,c
ldnt1d:h3,nu,c,nu,c ldnt1d:h4,nv,c
ldnt1d:hg,nw,y
ldnt1d:h6,nx,y,nx,y ldnt1d:h7,ny,y
ldnt1d:hh,nz,c
ldnt1d:h9,o0,c,o0,c ldnt1d:ha,o1,c
ldnt1d:hb,ni,2,ni,j ldnt1d:hc,nj,2
ldnt1d:hd,ns,2
ldnt1d:fk,li,2x,li,2x ldnt1d:fl,zu,2x
ldnt1h:hp,pi,y
ldnt1h:h0,pj,y,pj,y ldnt1h:h1,pk,y
ldnt1h:hq,pi,c
ldnt1h:h3,pj,c,pj,c ldnt1h:h4,pk,c
ldnt1h:hr,pl,y
ldnt1h:h6,pm,y,pm,y ldnt1h:h7,pn,y
ldnt1h:hs,po,c
ldnt1h:h9,pp,c,pp,c ldnt1h:ha,pq,c
ldnt1h:hb,nl,2,nl,j ldnt1h:hc,nm,2
ldnt1h:ho,ph,2
ldnt1h:fk,li,2x,li,2x ldnt1h:fl,zu,2x
ldnt1h:fk,lm,2x,lm,2x ldnt1h:fl,zv,2x
ldnt1sb:fk,li,2x,li,2x ldnt1sb:fl,zu,2x
ldnt1sb:fk,lm,2x,lm,2x ldnt1sb:fl,zv,2x
ldnt1sh:fk,li,2x,li,2x ldnt1sh:fl,zu,2x
ldnt1sh:fk,lm,2x,lm,2x ldnt1sh:fl,zv,2x
ldnt1sw:fk,li,2x,li,2x ldnt1sw:fl,zu,2x
ldnt1w:ip,tw,y
ldnt1w:h0,tx,y,tx,y ldnt1w:h1,ty,y
ldnt1w:iq,tw,c
ldnt1w:h3,tx,c,tx,c ldnt1w:h4,ty,c
ldnt1w:ir,tz,y
ldnt1w:h6,u0,y,u0,y ldnt1w:h7,u1,y
ldnt1w:is,u2,c
ldnt1w:h9,u3,c,u3,c ldnt1w:ha,u4,c
ldnt1w:hb,nq,2,nq,j ldnt1w:hc,nr,2
ldnt1w:i3,pr,2
ldnt1w:fk,li,2x,li,2x ldnt1w:fl,zu,2x
ldnt1w:fk,lm,2x,lm,2x ldnt1w:fl,zv,2x
ldp:n3,zk,1k,zk,1k ldp:n4,zo,1k
ldp:nd,zw,1k
ldp:nd,zx,1k
ldp:n5,zp,1k,zp,1k ldp:n6,zq,1k
ldp:ne,zy,1k
ldp:ne,zz,1k
ldpsw:nb,9i,0 ldpsw:nf,zt,0
ldpsw:ng,100,0
ldpsw:ng,101,0
ldp:n7,zl,1k,zl,1k ldp:n8,zr,1k
ldp:nh,102,1k
ldp:nh,103,1k
ldp:n9,9h,0 ldp:na,zs,0
ldp:ni,104,0
ldp:ni,105,0
ldp:nb,9i,0 ldp:nc,zt,0
ldp:nj,100,0
ldp:nj,101,0
ldraa:md,lg,k,lg,k ldraa:nk,z8,k
ldraa:nl,106,k
ldrab:md,lg,k,lg,k ldrab:nk,z8,k
ldrab:nl,106,k
ldrb:nm,107,0
ldrb:nm,108,0
ldrb:nn,109,0 ldrb:no,10a,0 ldrb:np,10b,0 ldrb:nq,10c,0
ldrb:nr,10d,0 ldrb:ns,10e,0 ldrb:nt,10f,0 ldrb:nu,10g,0 ldrb:nv,10g,35
ldrb:mb,z3,0 ldrb:nw,z7,0
ldr:nx,10h,1k
ldr:nx,10i,1k
ldr:ny,10j,1k ldr:nz,10k,1k ldr:o0,10l,1k ldr:o1,10m,1k
ldr:o2,10n,1k,10n,1k ldr:o3,10o,1k ldr:o4,10p,1k ldr:o5,10q,1k ldr:o6,10q,35
ldr:mf,z9,1k,z9,1k ldr:o7,za,1k
ldr:o8,10r,1k
ldr:o9,10s,1k
ldr:o9,10t,1k
ldr:oa,10u,1k ldr:ob,10v,1k ldr:oc,10w,1k ldr:od,10x,1k
ldr:oe,10y,1k,10y,1k ldr:of,10z,1k ldr:og,110,1k ldr:oh,111,1k ldr:oi,111,35
ldr:mh,zb,1k,zb,1k ldr:oj,zc,1k
ldrh:nm,107,0
ldrh:nm,108,0
ldrh:ok,109,0 ldrh:no,10a,0 ldrh:ol,10b,0 ldrh:nq,10c,0
ldrh:nr,10d,0 ldrh:om,10e,0 ldrh:nt,10f,0 ldrh:on,10g,0 ldrh:oo,10g,35
ldrh:mb,z3,0 ldrh:op,z7,0
ldr:oq,112,1k
ldr:oq,113,1k
ldr:or,114,1k ldr:os,115,1k ldr:ot,116,1k ldr:ou,117,1k
ldr:ov,118,1k,118,1k ldr:ow,119,1k ldr:ox,11a,1k ldr:oy,11b,1k ldr:oz,11b,35
ldr:mj,zd,1k,zd,1k ldr:p0,ze,1k
ldr:p1,11c,1k
ldr:p2,11d,1k
ldr:p2,11e,1k
ldr:p3,11f,1k ldr:p4,11g,1k ldr:p5,11h,1k ldr:p6,11i,1k
ldr:p7,11j,1k,11j,1k ldr:p8,11k,1k ldr:p9,11l,1k ldr:pa,11m,1k ldr:pb,11m,35
ldr:ml,zf,1k,zf,1k ldr:pc,zg,1k
ldrsb:nm,107,0
ldrsb:nm,108,0
ldrsb:nn,109,0 ldrsb:no,10a,0 ldrsb:np,10b,0 ldrsb:nq,10c,0
ldrsb:nr,10d,0 ldrsb:ns,10e,0 ldrsb:nt,10f,0 ldrsb:nu,10g,0 ldrsb:nv,10g,35
ldrsb:mb,z3,0 ldrsb:nw,z7,0
ldrsb:pd,11n,0
ldrsb:pd,106,0
ldrsb:pe,11o,0 ldrsb:pf,11p,0 ldrsb:pg,11q,0 ldrsb:ph,11r,0
ldrsb:pi,11s,0 ldrsb:pj,11t,0 ldrsb:pk,11u,0 ldrsb:pl,11v,0 ldrsb:pm,11v,35
ldrsb:md,lg,0 ldrsb:pn,z8,0
ldrsh:nm,107,0
ldrsh:nm,108,0
ldrsh:ok,109,0 ldrsh:no,10a,0 ldrsh:ol,10b,0 ldrsh:nq,10c,0
ldrsh:nr,10d,0 ldrsh:om,10e,0 ldrsh:nt,10f,0 ldrsh:on,10g,0 ldrsh:oo,10g,35
ldrsh:mb,z3,0 ldrsh:op,z7,0
ldrsh:pd,11n,0
ldrsh:pd,106,0
ldrsh:po,11o,0 ldrsh:pf,11p,0 ldrsh:pp,11q,0 ldrsh:ph,11r,0
ldrsh:pi,11s,0 ldrsh:pq,11t,0 ldrsh:pk,11u,0 ldrsh:pr,11v,0 ldrsh:ps,11v,35
ldrsh:md,lg,0 ldrsh:pt,z8,0
ldrsw:8y,34,0
ldrsw:pd,11n,0
ldrsw:pd,106,0
ldrsw:pu,11o,0 ldrsw:pf,11p,0 ldrsw:pv,11q,0 ldrsw:ph,11r,0
ldrsw:pi,11s,0 ldrsw:pw,11t,0 ldrsw:pk,11u,0 ldrsw:px,11v,0 ldrsw:py,11v,35
ldrsw:md,lg,0 ldrsw:pz,z8,0
ldr:q0,11w,1k
ldr:q1,11x,1k
ldr:q1,11y,1k
ldr:q2,11z,1k ldr:q3,120,1k ldr:q4,121,1k ldr:q5,122,1k
ldr:q6,123,1k,123,1k ldr:q7,124,1k ldr:q8,125,1k ldr:q9,126,1k ldr:qa,126,35
ldr:mn,zh,1k,zh,1k ldr:qb,zi,1k
ldr:8x,1y,0
ldr:nm,107,0
ldr:nm,108,0
ldr:qc,109,0 ldr:no,10a,0 ldr:qd,10b,0 ldr:nq,10c,0
ldr:nr,10d,0 ldr:qe,10e,0 ldr:nt,10f,0 ldr:qf,10g,0 ldr:qg,10g,35
ldr:mb,z3,0 ldr:qh,z7,0
ldr:8y,34,0
ldr:pd,11n,0
ldr:pd,106,0
ldr:qi,11o,0 ldr:pf,11p,0 ldr:qj,11q,0 ldr:ph,11r,0
ldr:pi,11s,0 ldr:qk,11t,0 ldr:pk,11u,0 ldr:ql,11v,0 ldr:qm,11v,35
ldr:md,lg,0 ldr:qn,z8,0
ldr:qo,127,2,127,j ldr:qp,128,2
ldr:qq,129,c
ldr:qr,12a,8,12a,8 ldr:qs,12b,8
ldr:qt,12c,2,12c,j ldr:qu,12d,2
ldsetab:m0,z1,18 ldsetab:m1,9h,18
ldsetah:m0,z1,18 ldsetah:m1,9h,18
ldsetalb:m0,z1,18 ldsetalb:m1,9h,18
ldsetalh:m0,z1,18 ldsetalh:m1,9h,18
ldsetal:m0,z1,18 ldsetal:m1,9h,18
ldsetal:m2,z2,18 ldsetal:m3,9i,18
ldseta:m0,z1,18 ldseta:m1,9h,18
ldseta:m2,z2,18 ldseta:m3,9i,18
stsetb:m4,z3,18,z3,18 ldsetb:m1,9h,18
stseth:m4,z3,18,z3,18 ldseth:m1,9h,18
stsetlb:m4,z3,18,z3,18 ldsetlb:m1,9h,18
stsetlh:m4,z3,18,z3,18 ldsetlh:m1,9h,18
stsetl:m4,z3,18,z3,18 ldsetl:m1,9h,18
stsetl:m5,lg,18,lg,18 ldsetl:m3,9i,18
ldsetp:mr,9i,37
ldsetpa:mr,9i,37
ldsetpal:mr,9i,37
ldsetpl:mr,9i,37
stset:m4,z3,18,z3,18 ldset:m1,9h,18
stset:m5,lg,18,lg,18 ldset:m3,9i,18
ldsmaxab:m0,z1,18 ldsmaxab:m1,9h,18
ldsmaxah:m0,z1,18 ldsmaxah:m1,9h,18
ldsmaxalb:m0,z1,18 ldsmaxalb:m1,9h,18
ldsmaxalh:m0,z1,18 ldsmaxalh:m1,9h,18
ldsmaxal:m0,z1,18 ldsmaxal:m1,9h,18
ldsmaxal:m2,z2,18 ldsmaxal:m3,9i,18
ldsmaxa:m0,z1,18 ldsmaxa:m1,9h,18
ldsmaxa:m2,z2,18 ldsmaxa:m3,9i,18
stsmaxb:m4,z3,18,z3,18 ldsmaxb:m1,9h,18
stsmaxh:m4,z3,18,z3,18 ldsmaxh:m1,9h,18
stsmaxlb:m4,z3,18,z3,18 ldsmaxlb:m1,9h,18
stsmaxlh:m4,z3,18,z3,18 ldsmaxlh:m1,9h,18
stsmaxl:m4,z3,18,z3,18 ldsmaxl:m1,9h,18
stsmaxl:m5,lg,18,lg,18 ldsmaxl:m3,9i,18
stsmax:m4,z3,18,z3,18 ldsmax:m1,9h,18
stsmax:m5,lg,18,lg,18 ldsmax:m3,9i,18
ldsminab:m0,z1,18 ldsminab:m1,9h,18
ldsminah:m0,z1,18 ldsminah:m1,9h,18
ldsminalb:m0,z1,18 ldsminalb:m1,9h,18
ldsminalh:m0,z1,18 ldsminalh:m1,9h,18
ldsminal:m0,z1,18 ldsminal:m1,9h,18
ldsminal:m2,z2,18 ldsminal:m3,9i,18
ldsmina:m0,z1,18 ldsmina:m1,9h,18
ldsmina:m2,z2,18 ldsmina:m3,9i,18
stsminb:m4,z3,18,z3,18 ldsminb:m1,9h,18
stsminh:m4,z3,18,z3,18 ldsminh:m1,9h,18
stsminlb:m4,z3,18,z3,18 ldsminlb:m1,9h,18
stsminlh:m4,z3,18,z3,18 ldsminlh:m1,9h,18
stsminl:m4,z3,18,z3,18 ldsminl:m1,9h,18
stsminl:m5,lg,18,lg,18 ldsminl:m3,9i,18
stsmin:m4,z3,18,z3,18 ldsmin:m1,9h,18
stsmin:m5,lg,18,lg,18 ldsmin:m3,9i,18
ldtaddal:m1,9h,19
ldtaddal:m3,9i,19
ldtadda:m1,9h,19
ldtadda:m3,9i,19
sttaddl:m4,z3,19,z3,19 ldtaddl:m1,9h,19
sttaddl:m5,lg,19,lg,19 ldtaddl:m3,9i,19
sttadd:m4,z3,19,z3,19 ldtadd:m1,9h,19
sttadd:m5,lg,19,lg,19 ldtadd:m3,9i,19
ldtclral:m1,9h,19
ldtclral:m3,9i,19
ldtclra:m1,9h,19
ldtclra:m3,9i,19
sttclrl:m4,z3,19,z3,19 ldtclrl:m1,9h,19
sttclrl:m5,lg,19,lg,19 ldtclrl:m3,9i,19
sttclr:m4,z3,19,z3,19 ldtclr:m1,9h,19
sttclr:m5,lg,19,lg,19 ldtclr:m3,9i,19
ldtnp:n5,zp,39,zp,3a ldtnp:n6,zq,39
ldtnp:nb,9i,19,9i,19 ldtnp:nc,zt,19
ldtp:n5,zp,39,zp,3a ldtp:n6,zq,39
ldtp:ne,zy,39
ldtp:ne,zz,39
ldtp:nb,9i,19,9i,19 ldtp:nc,zt,19
ldtp:nj,100,19
ldtp:nj,101,19
ldtrb:mb,z3,0 ldtrb:mc,z7,0
ldtrh:mb,z3,0 ldtrh:mc,z7,0
ldtrsb:mb,z3,0 ldtrsb:mc,z7,0
ldtrsb:md,lg,0 ldtrsb:me,z8,0
ldtrsh:mb,z3,0 ldtrsh:mc,z7,0
ldtrsh:md,lg,0 ldtrsh:me,z8,0
ldtrsw:md,lg,0 ldtrsw:me,z8,0
ldtr:mb,z3,0 ldtr:mc,z7,0
ldtr:md,lg,0 ldtr:me,z8,0
ldtsetal:m1,9h,19
ldtsetal:m3,9i,19
ldtseta:m1,9h,19
ldtseta:m3,9i,19
sttsetl:m4,z3,19,z3,19 ldtsetl:m1,9h,19
sttsetl:m5,lg,19,lg,19 ldtsetl:m3,9i,19
sttset:m4,z3,19,z3,19 ldtset:m1,9h,19
sttset:m5,lg,19,lg,19 ldtset:m3,9i,19
ldtxr:m8,z3,19
ldtxr:8h,lg,19
ldumaxab:m0,z1,18 ldumaxab:m1,9h,18
ldumaxah:m0,z1,18 ldumaxah:m1,9h,18
ldumaxalb:m0,z1,18 ldumaxalb:m1,9h,18
ldumaxalh:m0,z1,18 ldumaxalh:m1,9h,18
ldumaxal:m0,z1,18 ldumaxal:m1,9h,18
ldumaxal:m2,z2,18 ldumaxal:m3,9i,18
ldumaxa:m0,z1,18 ldumaxa:m1,9h,18
ldumaxa:m2,z2,18 ldumaxa:m3,9i,18
stumaxb:m4,z3,18,z3,18 ldumaxb:m1,9h,18
stumaxh:m4,z3,18,z3,18 ldumaxh:m1,9h,18
stumaxlb:m4,z3,18,z3,18 ldumaxlb:m1,9h,18
stumaxlh:m4,z3,18,z3,18 ldumaxlh:m1,9h,18
stumaxl:m4,z3,18,z3,18 ldumaxl:m1,9h,18
stumaxl:m5,lg,18,lg,18 ldumaxl:m3,9i,18
stumax:m4,z3,18,z3,18 ldumax:m1,9h,18
stumax:m5,lg,18,lg,18 ldumax:m3,9i,18
lduminab:m0,z1,18 lduminab:m1,9h,18
lduminah:m0,z1,18 lduminah:m1,9h,18
lduminalb:m0,z1,18 lduminalb:m1,9h,18
lduminalh:m0,z1,18 lduminalh:m1,9h,18
lduminal:m0,z1,18 lduminal:m1,9h,18
lduminal:m2,z2,18 lduminal:m3,9i,18
ldumina:m0,z1,18 ldumina:m1,9h,18
ldumina:m2,z2,18 ldumina:m3,9i,18
stuminb:m4,z3,18,z3,18 lduminb:m1,9h,18
stuminh:m4,z3,18,z3,18 lduminh:m1,9h,18
stuminlb:m4,z3,18,z3,18 lduminlb:m1,9h,18
stuminlh:m4,z3,18,z3,18 lduminlh:m1,9h,18
stuminl:m4,z3,18,z3,18 lduminl:m1,9h,18
stuminl:m5,lg,18,lg,18 lduminl:m3,9i,18
stumin:m4,z3,18,z3,18 ldumin:m1,9h,18
stumin:m5,lg,18,lg,18 ldumin:m3,9i,18
ldurb:mb,z3,0 ldurb:mc,z7,0
ldur:mf,z9,1k,z9,1k ldur:mg,za,1k
ldur:mh,zb,1k,zb,1k ldur:mi,zc,1k
ldurh:mb,z3,0 ldurh:mc,z7,0
ldur:mj,zd,1k,zd,1k ldur:mk,ze,1k
ldur:ml,zf,1k,zf,1k ldur:mm,zg,1k
ldursb:mb,z3,0 ldursb:mc,z7,0
ldursb:md,lg,0 ldursb:me,z8,0
ldursh:mb,z3,0 ldursh:mc,z7,0
ldursh:md,lg,0 ldursh:me,z8,0
ldursw:md,lg,0 ldursw:me,z8,0
ldur:mn,zh,1k,zh,1k ldur:mo,zi,1k
ldur:mb,z3,0 ldur:mc,z7,0
ldur:md,lg,0 ldur:me,z8,0
ldxp:mp,9h,0
ldxp:m6,9i,0
ldxrb:m8,z3,0
ldxrh:m8,z3,0
ldxr:m8,z3,0
ldxr:8h,lg,0
lslr:i,1d,2
lslr:i,1e,2
lslr:i,1f,2
lslr:i,1g,2
lsl:7,r,0
lsl:8,s,0
lsl:i,6a,2
lsl:i,6b,2
lsl:i,6c,2
lsl:c,6d,2
lsl:c,6e,2
lsl:c,6f,2
lsl:qv,66,2
lsl:qw,67,2
lsl:qx,68,2
lsl:qy,69,2
lsl:i,1d,2
lsl:i,1e,2
lsl:i,1f,2
lsl:i,1g,2
lsl:az,53,2
lsl:b8,54,2
lsl:ax,56,2
lsl:bb,58,2
lsrr:i,1d,2
lsrr:i,1e,2
lsrr:i,1f,2
lsrr:i,1g,2
lsr:7,r,0
lsr:8,s,0
lsr:i,6a,2
lsr:i,6b,2
lsr:i,6c,2
lsr:c,6d,2
lsr:c,6e,2
lsr:c,6f,2
lsr:5y,66,2
lsr:5z,67,2
lsr:60,68,2
lsr:61,69,2
lsr:i,1d,2
lsr:i,1e,2
lsr:i,1f,2
lsr:i,1g,2
lsr:62,53,2
lsr:63,54,2
lsr:64,56,2
lsr:65,58,2
luti2:f6,12e,3b
luti2:qz,12f,3b
luti4:f4,12e,3b
luti4:r0,12g,3b
luti2:r1,12h,c
luti2:r1,12i,c
luti2:r1,12j,c
luti2:r2,12k,c
luti2:r2,12l,c
luti2:r2,12m,c
luti2:r3,12h,3c
luti2:r3,12i,3c
luti2:r4,12n,3c
luti2:r4,12o,3c
luti2:r5,12p,c
luti2:r5,12q,c
luti2:r5,12r,c
luti2:r6,12s,3d
luti2:r7,12t,3d
luti4:r8,12h,c
luti4:r8,12i,c
luti4:r8,12j,c
luti4:r9,12l,c
luti4:r9,12m,c
luti4:ra,12u,3e
luti4:rb,12h,3c
luti4:rb,12i,3c
luti4:rc,12o,3c
luti4:rd,12v,3f
luti4:re,12w,3d
luti4:rf,12p,c
luti4:rf,12q,c
luti4:rf,12r,c
luti4:rg,12s,3d
luti4:r6,12t,3d
luti6:rh,12x,3g
luti6:ri,12y,3g luti6:rj,12z,3g
luti6:rk,130,3g
luti6:rl,131,3g luti6:rm,132,3g
luti6:rn,133,3h
luti6:ro,12w,a
luti6:rp,134,3g
maddpt:rq,135,9
mul:rr,r,0 madd:rs,136,0
mul:rt,s,0 madd:rq,135,0
madpt:6,p,e
mad:7r,1d,2
mad:7r,1e,2
mad:7r,1f,2
mad:7r,1g,2
match:9j,as,2x
match:9j,au,2x
mlapt:6,p,e
mla:7r,1d,2
mla:7r,1e,2
mla:7r,1f,2
mla:7r,1g,2
mla:eg,jq,5
mla:7f,8e,5
mla:7a,jr,5
mla:e,1h,4,18
mla:7b,1i,4,10
mla:6z,jy,4,jz
mla:7b,1n,4,14
mla:du,k2,4,k3
mla:e,1o,4,12
mla:70,k4,4,k5
mla:e,1p,4,16
mla:7e,k6,4,k7
mla:7b,1q,4,1a
mls:7r,1d,2
mls:7r,1e,2
mls:7r,1f,2
mls:7r,1g,2
mls:eg,jq,5
mls:7f,8e,5
mls:7a,jr,5
mls:e,1h,4,18
mls:7b,1i,4,10
mls:6z,jy,4,jz
mls:7b,1n,4,14
mls:du,k2,4,k3
mls:e,1o,4,12
mls:70,k4,4,k5
mls:e,1p,4,16
mls:7e,k6,4,k7
mls:7b,1q,4,1a
setge:ru,137,3i
setgen:ru,137,3i
setget:ru,137,3i
setgetn:ru,137,3i
movaz:rv,138,3c
movaz:rw,139,3c
movaz:rx,13a,3c
movaz:ry,13b,3c
movaz:rv,13c,3c
movaz:rw,13d,3c
movaz:rx,13e,3c
movaz:ry,13f,3c
movaz:rz,13g,3c
movaz:s0,13h,3c
movaz:s1,13i,3c
movaz:s2,13j,3c
movaz:rz,13k,3c
movaz:s0,13l,3c
movaz:s1,13m,3c
movaz:s2,13n,3c
movaz:s3,13o,3c
movaz:s4,13p,3c
movaz:s5,13q,3c
movaz:s6,13r,3c
movaz:s7,13s,3c
movaz:s8,13t,3c
movaz:s9,13u,3c
movaz:s5,13v,3c
movaz:s6,13w,3c
movaz:s7,13x,3c
movaz:s8,13y,3c
movaz:s9,13z,3c
mov:sa,138,c,138,c mova:sa,138,c
mov:sb,139,c,139,c mova:sb,139,c
mov:sc,13a,c,13a,c mova:sc,13a,c
mov:sd,13b,c,13b,c mova:sd,13b,c
mov:sa,13c,c,13c,c mova:sa,13c,c
mov:sb,13d,c,13d,c mova:sb,13d,c
mov:sc,13e,c,13e,c mova:sc,13e,c
mov:sd,13f,c,13f,c mova:sd,13f,c
mov:se,13g,c,13g,c mova:se,13g,c
mov:sf,13h,c,13h,c mova:sf,13h,c
mov:sg,13i,c,13i,c mova:sg,13i,c
mov:sh,13j,c,13j,c mova:sh,13j,c
mov:se,13k,c,13k,c mova:se,13k,c
mov:sf,13l,c,13l,c mova:sf,13l,c
mov:sg,13m,c,13m,c mova:sg,13m,c
mov:sh,13n,c,13n,c mova:sh,13n,c
mov:si,140,c,140,c mova:si,140,c
mov:sj,141,c,141,c mova:sj,141,c
mov:sk,142,c,142,c mova:sk,142,c
mov:sl,143,c,143,c mova:sl,143,c
mov:si,144,c,144,c mova:si,144,c
mov:sj,145,c,145,c mova:sj,145,c
mov:sk,146,c,146,c mova:sk,146,c
mov:sl,147,c,147,c mova:sl,147,c
mov:sm,148,c,148,c mova:sm,148,c
mov:sn,149,c,149,c mova:sn,149,c
mov:so,14a,c,14a,c mova:so,14a,c
mov:sp,14b,c,14b,c mova:sp,14b,c
mov:sm,14c,c,14c,c mova:sm,14c,c
mov:sn,14d,c,14d,c mova:sn,14d,c
mov:so,14e,c,14e,c mova:so,14e,c
mov:sp,14f,c,14f,c mova:sp,14f,c
mov:sq,13o,c,13o,c mova:sq,13o,c
mov:4v,4p,c,4p,c mova:4v,4p,c
mov:sr,13p,c,13p,c mova:sr,13p,c
mov:50,51,c,51,c mova:50,51,c
movi:ss,g7,4
movi:st,14g,4,14h
movi:su,l1,4,l2
movi:sv,8t,4,8u movi:sw,8v,4,8w
movi:sx,14i,4,14j
movi:sy,8x,4,8y movi:sw,8z,4,90
movi:sz,91,4,92 movi:t0,93,4,94
movi:t1,14k,4,14l
movi:t2,14m,4,14n
movi:t3,95,4,96 movi:t0,97,4,98
movk:t4,1x,0 movk:t5,1y,0
movk:t6,33,0 movk:t7,34,0
movn:t8,1x,0 movn:t9,1y,0
movn:ta,33,0 movn:tb,34,0
movprfx:2,2,2
movprfx:2,3,2
movprfx:2,4,2
movprfx:2,5,2
movprfx:3,6,2
movprfx:3,7,2
movprfx:3,8,2
movprfx:3,9,2
movprfx:72,14o,2
movt:tc,14p,c
movt:td,14q,3e,14q,3e movt:te,14r,3e
movt:tf,14s,c
movz:t8,1x,0 movz:t9,1y,0
movz:ta,33,0 movz:tb,34,0
mrrs:tg,c6,3j
mrs:th,az,0
msb:7r,1d,2
msb:7r,1e,2
msb:7r,1f,2
msb:7r,1g,2
msr:ti,14t,0
msrr:tj,14u,3j
msr:tk,14v,0
msr:tl,14v,0
smstop:tm,6g,0 smstop:tn,14w,0 smstart:to,14w,0 smstart:tp,6g,0 smstop:tq,9a,0 smstart:tr,9a,0 msr:ts,14v,0
msubpt:rq,135,9
mneg:rr,r,0 msub:rs,136,0
mneg:rt,s,0 msub:rq,135,0
mul:tt,53,2
mul:tt,54,2
mul:tt,56,2
mul:tt,58,2
mul:i,1d,2
mul:i,1e,2
mul:i,1f,2
mul:i,1g,2
mul:f9,jq,5
mul:86,8e,5
mul:fa,jr,5
mul:c,1r,5
mul:c,p,5
mul:c,1s,5
mul:c,q,5
mul:j,1h,4,18
mul:k,1i,4,10
mul:f3,jy,4,jz
mul:k,1n,4,14
mul:f5,k2,4,k3
mul:j,1o,4,12
mul:f6,k4,4,k5
mul:j,1p,4,16
mul:f7,k6,4,k7
mul:k,1q,4,1a
mvni:sv,8t,4,8u mvni:sw,8v,4,8w
mvni:sx,14i,4,14j
mvni:sy,8x,4,8y mvni:sw,8z,4,90
mvni:sz,91,4,92 mvni:t0,93,4,94
mvni:t1,14k,4,14l
mvni:t3,95,4,96 mvni:t0,97,4,98
nands:5q,5w,2
nand:5q,5w,2
nbsl:6i,6l,5
neg:2,2,2
neg:2,3,2
neg:2,4,2
neg:2,5,2
neg:3,6,3
neg:3,7,3
neg:3,8,3
neg:3,9,3
neg:4,a,4,b
neg:5,c,4
neg:5,d,4,e
neg:4,f,4,g
neg:5,h,4,i
neg:4,j,4,k
neg:4,l,4,m
neg:5,n,4,o
nmatch:9j,as,2x
nmatch:9j,au,2x
nop:68,6g,0 hint:tu,6h,0
nors:5q,5w,2
nor:5q,5w,2
not:2,2,2
not:2,3,2
not:2,4,2
not:2,5,2
not:3,6,3
not:3,7,3
not:3,8,3
not:3,9,3
mvn:4,a,4,b,4 not:4,a,4,b
mvn:5,n,4,o,4 not:5,n,4,o
orns:5q,5w,2
mvn:tv,21,0 mvn:tw,22,0 mvn:tx,23,0 mvn:ty,5p,0 mvn:tz,0,0 orn:v,24,0 orn:w,25,0 orn:x,26,0 orn:5h,5q,0 orn:y,r,0
mvn:u0,36,0 mvn:u1,37,0 mvn:u2,38,0 mvn:u3,5t,0 mvn:u4,1,0 orn:27,1c,0 orn:28,39,0 orn:29,3a,0 orn:5l,5u,0 orn:2a,s,0
orn:5q,5w,2
orn:j,1h,4,18
orn:k,1q,4,1a
orqv:m,1t,b
orqv:m,1u,b
orqv:m,1v,b
orqv:m,1w,b
movs:u5,14x,2,14x,j orrs:5q,5w,2
orr:5r,5o,0
mov:tz,0,0 orr:v,24,0 orr:w,25,0 orr:x,26,0 orr:5h,5q,0 orr:y,r,0
orr:5s,5s,0
mov:u4,1,0 orr:27,1c,0 orr:28,39,0 orr:29,3a,0 orr:5l,5u,0 orr:2a,s,0
mov:u5,14x,2,14x,j orr:5q,5w,2
orr:5t,61,2,61,j orr:5u,62,2,62,j orr:5v,63,2,63,j orr:5w,64,2
orr:i,1d,2
orr:i,1e,2
orr:i,1f,2
orr:i,1g,2
mov:u6,is,2,is,j orr:c,p,2
mov:u7,a,4,b,4 orr:j,1h,4,18
orr:8b,8t,4,8u orr:8c,8v,4,8w
orr:8d,8x,4,8y orr:8c,8z,4,90
orr:8e,91,4,92 orr:8f,93,4,94
orr:8g,95,4,96 orr:8f,97,4,98
mov:u8,n,4,o,4 orr:k,1q,4,1a
orv:3,5x,2
orv:3,5y,2
orv:3,5z,2
orv:3,60,2
pacda:66,1,k
pacdb:66,1,k
pacdza:67,65,k
pacdzb:67,65,k
pacga:m6,s,k
pacia:66,1,k
pacia1716:68,6g,0,6g,k hint:u9,6h,0
pacia171615:68,6g,l
paciasp:68,6g,0,6g,k hint:ua,6h,0
paciasppc:68,6g,l
paciaz:68,6g,0,6g,k hint:ub,6h,0
pacib:66,1,k
pacib1716:68,6g,0,6g,k hint:uc,6h,0
pacib171615:68,6g,l
pacibsp:68,6g,0,6g,k hint:ud,6h,0
pacibsppc:68,6g,l
pacibz:68,6g,0,6g,k hint:ue,6h,0
paciza:67,65,k
pacizb:67,65,k
pacm:68,6g,0,6g,l hint:uf,6h,35
pacnbiasppc:68,6g,l
pacnbibsppc:68,6g,l
pext:ug,14y,y
pext:ug,14z,y
pext:ug,150,y
pext:ug,151,y
pext:uh,152,y
pext:uh,153,y
pext:uh,154,y
pext:uh,155,y
pfalse:ui,156,2
pfirst:uj,157,2
pmlal:74,158,g
pmov:uk,159,b,159,b pmov:ul,15a,b
pmov:um,15b,b
pmov:un,15c,b
pmov:uo,15d,b
pmov:up,15e,b,15e,b pmov:uq,15f,b
pmov:ur,15g,b
pmov:us,15h,b
pmov:ut,15i,b
pmullb:c,15j,5
pmullb:c,if,5
pmullb:c,15k,h
pmullt:c,15j,5
pmullt:c,if,5
pmullt:c,15k,h
pmull:uu,158,g
pmull2:j,io,4,16
pmull:uv,15l,i,15m
pmull2:j,15n,i,15m
pmull:uv,15o,4,16
pmul:c,1r,5
pmul:j,1h,4,18
pmul:k,1q,4,1a
pnext:uj,157,2
pnext:uj,15p,2
pnext:uj,15q,2
pnext:uj,15r,2
prfb:uw,15s,f prfb:ux,15t,f prfb:uy,15u,f prfb:uz,15v,f
prfb:v0,15w,f prfb:v1,15x,f
prfb:v0,15y,f prfb:v1,15z,f
prfb:v0,160,f prfb:v1,161,f
prfb:v2,162,2 prfb:v3,163,2 prfb:v4,164,2 prfb:v5,165,2
prfb:v6,166,2 prfb:v7,167,2
prfb:uw,168,f prfb:ux,169,f prfb:uy,16a,f prfb:uz,16b,f
prfb:v0,16c,f prfb:v1,16d,f
prfb:v0,16e,f prfb:v1,16f,f
prfd:uw,15s,f prfd:ux,15t,f prfd:v8,15u,f prfd:v9,15v,f
prfd:va,16g,f prfd:vb,16h,f
prfd:va,16i,f prfd:vb,16j,f
prfd:va,16k,f prfd:vb,16l,f
prfd:v2,162,2 prfd:v3,163,2 prfd:v4,164,2 prfd:v5,165,2
prfd:vc,16m,2 prfd:vd,16n,2
prfd:uw,168,f prfd:ux,169,f prfd:v8,16a,f prfd:v9,16b,f
prfd:va,16o,f prfd:vb,16p,f
prfd:va,16q,f prfd:vb,16r,f
prfh:uw,15s,f prfh:ux,15t,f prfh:ve,15u,f prfh:vf,15v,f
prfh:vg,16g,f prfh:vh,16h,f
prfh:vg,16i,f prfh:vh,16j,f
prfh:vg,16k,f prfh:vh,16l,f
prfh:v2,162,2 prfh:v3,163,2 prfh:v4,164,2 prfh:v5,165,2
prfh:vi,16m,2 prfh:vj,16n,2
prfh:uw,168,f prfh:ux,169,f prfh:ve,16a,f prfh:vf,16b,f
prfh:vg,16o,f prfh:vh,16p,f
prfh:vg,16q,f prfh:vh,16r,f
prfm:vk,14v,0 prfm:vl,16s,0
prfm:vm,16t,0 prfm:vn,16u,0 prfm:vo,16v,0 prfm:vp,16w,0
prfm:vq,16x,0 prfm:vr,16y,0 prfm:vs,16z,0 prfm:vt,170,0 prfm:vu,170,35
prfm:vv,171,0 prfm:vw,172,0 prfm:vx,173,0 prfm:vy,174,0
prfum:vv,171,0 prfum:vw,172,0 prfum:vz,173,0 prfum:w0,174,0
prfw:uw,15s,f prfw:ux,15t,f prfw:w1,15u,f prfw:w2,15v,f
prfw:w3,16g,f prfw:w4,16h,f
prfw:w3,16i,f prfw:w4,16j,f
prfw:w3,16k,f prfw:w4,16l,f
prfw:v2,162,2 prfw:v3,163,2 prfw:v4,164,2 prfw:v5,165,2
prfw:w5,16m,2 prfw:w6,16n,2
prfw:uw,168,f prfw:ux,169,f prfw:w1,16a,f prfw:w2,16b,f
prfw:w3,16o,f prfw:w4,16p,f
prfw:w3,16q,f prfw:w4,16r,f
psel:w7,175,3k
psel:w8,176,3k
psel:w9,177,3k
psel:wa,178,3k
ptest:wb,179,2
ptrues:wc,156,2,156,j ptrues:wd,17a,2 ptrues:we,17b,2
ptrues:wc,17c,2,17c,j ptrues:wd,17d,2 ptrues:we,17e,2
ptrues:wc,17f,2,17f,j ptrues:wd,17g,2 ptrues:we,17h,2
ptrues:wc,17i,2,17i,j ptrues:wd,17j,2 ptrues:we,17k,2
ptrue:wc,156,2,156,j ptrue:wd,17a,2 ptrue:we,17b,2
ptrue:wf,17l,y
ptrue:wf,17m,y
ptrue:wf,17n,y
ptrue:wf,17o,y
ptrue:wc,17c,2,17c,j ptrue:wd,17d,2 ptrue:we,17e,2
ptrue:wc,17f,2,17f,j ptrue:wd,17g,2 ptrue:we,17h,2
ptrue:wc,17i,2,17i,j ptrue:wd,17j,2 ptrue:we,17k,2
punpkhi:wb,17p,2
punpklo:wb,17p,2
raddhnb:c,w,5
raddhnb:c,x,5
raddhnb:c,y,5
raddhnt:6,w,5
raddhnt:6,x,5
raddhnt:6,y,5
raddhn:d,z,4,10
raddhn2:e,11,4,12
raddhn:d,13,4,14
raddhn2:e,15,4,16
raddhn2:e,17,4,18
raddhn:d,19,4,1a
rax1:j,1j,n,1k
rax1:c,p,3l
rbit:0,0,0
rbit:1,1,0
rbit:2,2,2
rbit:2,3,2
rbit:2,4,2
rbit:2,5,2
rbit:3,6,3
rbit:3,7,3
rbit:3,8,3
rbit:3,9,3
rbit:4,a,4,b
rbit:5,n,4,o
rcwcas:8q,9i,3m
rcwcasa:8q,9i,3m
rcwcasal:8q,9i,3m
rcwcasl:8q,9i,3m
rcwcasp:8r,9j,3n
rcwcaspa:8r,9j,3n
rcwcaspal:8r,9j,3n
rcwcaspl:8r,9j,3n
rcwclr:m3,9i,3m
rcwclra:m3,9i,3m
rcwclral:m3,9i,3m
rcwclrl:m3,9i,3m
rcwclrp:mr,9i,3n
rcwclrpa:mr,9i,3n
rcwclrpal:mr,9i,3n
rcwclrpl:mr,9i,3n
rcwsclr:m3,9i,3m
rcwsclra:m3,9i,3m
rcwsclral:m3,9i,3m
rcwsclrl:m3,9i,3m
rcwsclrp:mr,9i,3n
rcwsclrpa:mr,9i,3n
rcwsclrpal:mr,9i,3n
rcwsclrpl:mr,9i,3n
rcwscas:8q,9i,3m
rcwscasa:8q,9i,3m
rcwscasal:8q,9i,3m
rcwscasl:8q,9i,3m
rcwscasp:8r,9j,3n
rcwscaspa:8r,9j,3n
rcwscaspal:8r,9j,3n
rcwscaspl:8r,9j,3n
rcwset:m3,9i,3m
rcwseta:m3,9i,3m
rcwsetal:m3,9i,3m
rcwsetl:m3,9i,3m
rcwsetp:mr,9i,3n
rcwsetpa:mr,9i,3n
rcwsetpal:mr,9i,3n
rcwsetpl:mr,9i,3n
rcwsset:m3,9i,3m
rcwsseta:m3,9i,3m
rcwssetal:m3,9i,3m
rcwssetl:m3,9i,3m
rcwssetp:mr,9i,3n
rcwssetpa:mr,9i,3n
rcwssetpal:mr,9i,3n
rcwssetpl:mr,9i,3n
rcwswp:m3,9i,3m
rcwswpa:m3,9i,3m
rcwswpal:m3,9i,3m
rcwswpl:m3,9i,3m
rcwswpp:mr,9i,3n
rcwswppa:mr,9i,3n
rcwswppal:mr,9i,3n
rcwswppl:mr,9i,3n
rcwsswp:m3,9i,3m
rcwsswpa:m3,9i,3m
rcwsswpal:m3,9i,3m
rcwsswpl:m3,9i,3m
rcwsswpp:mr,9i,3n
rcwsswppa:mr,9i,3n
rcwsswppal:mr,9i,3n
rcwsswppl:mr,9i,3n
rdffrs:wb,17q,f
rdffr:ui,156,f
rdffr:wb,17q,f
rdsvl:wg,34,8
rdvl:wg,34,2
ret:wh,6g,0 ret:5x,65,0
retaa:68,6g,k
retaasppc:6b,6i,l
retaasppcr:wi,65,l
retab:68,6g,k
retabsppc:6b,6i,l
retabsppcr:wi,65,l
rev16:0,0,0
rev16:1,1,0
rev16:4,a,4,b
rev16:5,n,4,o
rev32:1,1,0
rev32:4,a,4,b
rev32:5,h,4,i
rev32:4,l,4,m
rev32:5,n,4,o
rev64:4,a,4,b
rev64:5,d,4,e
rev64:5,h,4,i
rev64:4,j,4,k
rev64:4,l,4,m
rev64:5,n,4,o
revb:2,3,2
revb:2,4,2
revb:2,5,2
revb:3,7,3
revb:3,8,3
revb:3,9,3
revd:2,17r,3k
revd:3,17s,3
revh:2,3,2
revh:2,5,2
revh:3,7,3
revh:3,9,3
revw:2,3,2
revw:3,7,3
rev:0,0,0
rev:1,1,0
rev:wb,14x,2
rev:wb,17t,2
rev:wb,17u,2
rev:wb,17v,2
rev:72,5m,2
rev:72,is,2
rev:72,it,2
rev:72,iu,2
rmif:wj,9m,1b,6g
ror:7,r,0
ror:8,s,0
rprfm:wk,17w,0 rprfm:wl,17x,0
rshrnb:62,17y,5
rshrnb:64,17z,5
rshrnb:65,180,5
rshrnt:wm,17y,5
rshrnt:wn,17z,5
rshrnt:wo,180,5
rshrn2:wp,181,4,182
rshrn:wq,183,4,ho
rshrn:wr,184,4,hs
rshrn2:ws,185,4,hu
rshrn2:wt,186,4,hw
rshrn:wu,187,4,188
rsubhnb:c,w,5
rsubhnb:c,x,5
rsubhnb:c,y,5
rsubhnt:6,w,5
rsubhnt:6,x,5
rsubhnt:6,y,5
rsubhn:d,z,4,10
rsubhn2:e,11,4,12
rsubhn:d,13,4,14
rsubhn2:e,15,4,16
rsubhn2:e,17,4,18
rsubhn:d,19,4,1a
sabalb:6,15j,5
sabalb:6,if,5
sabalb:6,7s,5
sabalt:6,15j,5
sabalt:6,if,5
sabalt:6,7s,5
sabal:6,if,a
sabal:6,7s,a
sabal:6,15j,a
sabal2:e,io,4,16
sabal:wv,189,4,1k
sabal:wv,j1,4,12
sabal2:e,18a,4,1k
sabal2:e,7u,4,12
sabal:wv,15o,4,16
saba:6,1r,5
saba:6,p,5
saba:6,1s,5
saba:6,q,5
saba:e,1h,4,18
saba:7b,1i,4,10
saba:7b,1n,4,14
saba:e,1o,4,12
saba:e,1p,4,16
saba:7b,1q,4,1a
sabdlb:c,15j,5
sabdlb:c,if,5
sabdlb:c,7s,5
sabdlt:c,15j,5
sabdlt:c,if,5
sabdlt:c,7s,5
sabdl2:j,io,4,16
sabdl:uv,189,4,1k
sabdl:uv,j1,4,12
sabdl2:j,18a,4,1k
sabdl2:j,7u,4,12
sabdl:uv,15o,4,16
sabd:i,1d,2
sabd:i,1e,2
sabd:i,1f,2
sabd:i,1g,2
sabd:j,1h,4,18
sabd:k,1i,4,10
sabd:k,1n,4,14
sabd:j,1o,4,12
sabd:j,1p,4,16
sabd:k,1q,4,1a
sadalp:ww,gs,5
sadalp:ww,18b,5
sadalp:ww,gr,5
sadalp:5c,76,4,m
sadalp:wx,18c,4,18d
sadalp:wx,18e,4,e
sadalp:5c,gy,4,g
sadalp:5c,gz,4,k
sadalp:wx,18f,4,i
saddlbt:c,15j,5
saddlbt:c,if,5
saddlbt:c,7s,5
saddlb:c,15j,5
saddlb:c,if,5
saddlb:c,7s,5
saddlp:4,76,4,m
saddlp:5,18c,4,18d
saddlp:5,18e,4,e
saddlp:4,gy,4,g
saddlp:4,gz,4,k
saddlp:5,18f,4,i
saddlt:c,15j,5
saddlt:c,if,5
saddlt:c,7s,5
saddlv:3e,18g,4,18h
saddlv:cd,18i,4,18j
saddlv:l,18k,4,18l
saddlv:3d,18m,4,18n
saddlv:3c,18o,4,18p
saddl2:j,io,4,16
saddl:uv,189,4,1k
saddl:uv,j1,4,12
saddl2:j,18a,4,1k
saddl2:j,7u,4,12
saddl:uv,15o,4,16
saddv:3,18q,2
saddv:3,18r,2
saddv:3,18s,2
saddwb:c,18t,5
saddwb:c,18u,5
saddwb:c,18v,5
saddwt:c,18t,5
saddwt:c,18u,5
saddwt:c,18v,5
saddw2:j,18w,4,16
saddw:wy,18x,4,1k
saddw:wy,18y,4,12
saddw2:j,18z,4,1k
saddw2:j,190,4,12
saddw:wy,191,4,16
sb:68,6g,3o
sbclb:6,p,5
sbclb:6,q,5
sbclt:6,p,5
sbclt:6,q,5
ngcs:wz,0,0 sbcs:7,r,0
ngcs:x0,1,0 sbcs:8,s,0
ngc:wz,0,0 sbc:7,r,0
ngc:x0,1,0 sbc:8,s,0
sbfm:x1,8p,0
sbfm:x2,8q,0
sclamp:74,192,c
sclamp:74,fs,c
sclamp:74,7b,c
sclamp:74,ft,c
sclamp:75,193,c
sclamp:75,fu,c
sclamp:75,7c,c
sclamp:75,fv,c
sclamp:6,1r,3k
sclamp:6,p,3k
sclamp:6,1s,3k
sclamp:6,q,3k
scvtf:d4,gh,1t
scvtf:3c,gq,1t
scvtf:76,7d,1t
scvtflt:72,77,a
scvtflt:72,194,a
scvtflt:72,195,a
scvtf:cd,gi,1t
scvtf:x3,196,1k
scvtf:x4,197,1l
scvtf:x5,198,1k
scvtf:x6,199,1k
scvtf:x7,19a,1l
scvtf:x8,19b,1k
scvtf:bk,19c,1k
scvtf:eu,kt,1l
scvtf:ev,ku,1k
scvtf:ex,kx,1k
scvtf:ey,ky,1l
scvtf:x9,19d,1k
scvtf:dk,hg,c
scvtf:dl,hh,c
scvtf:2,3,2
scvtf:2,hx,2
scvtf:2,h1,2
scvtf:2,4,2
scvtf:2,gs,2
scvtf:2,7g,2
scvtf:2,5,2
scvtf:3,7,3
scvtf:3,hy,3
scvtf:3,h2,3
scvtf:3,8,3
scvtf:3,gu,3
scvtf:3,7h,3
scvtf:3,9,3
scvtf:72,77,a
scvtf:72,194,a
scvtf:72,195,a
scvtf:dm,hk,4
scvtf:dn,hl,1j
scvtf:do,hm,4
scvtf:cb,ez,1j
scvtf:cc,f0,4
scvtf:5,c,4
scvtf:5,d,4,e
scvtf:4,f,4,g
scvtf:dp,hn,4,ho
scvtf:dq,hp,4,hq
scvtf:5,h,1j,i
scvtf:4,j,4,k
scvtf:dr,hr,1j,hs
scvtf:ds,ht,4,hu
scvtf:4,l,1j,m
scvtf:dt,hv,1j,hw
sdivr:i,1e,2
sdivr:i,1g,2
sdiv:7,r,0
sdiv:8,s,0
sdiv:i,1e,2
sdiv:i,1g,2
sdot:4t,i0,c
sdot:4t,19e,d
sdot:4t,7k,c
sdot:78,i2,c
sdot:78,7l,c
sdot:ee,19f,d
sdot:4u,i4,c
sdot:4u,19g,d
sdot:4u,7m,c
sdot:4x,i6,c
sdot:4x,19h,d
sdot:4x,7n,c
sdot:79,i8,c
sdot:79,7o,c
sdot:ef,19i,d
sdot:4y,ib,c sdot:4z,ic,c
sdot:4y,19j,d sdot:4z,19k,d
sdot:4y,7p,c sdot:4z,7q,c
sdot:7f,id,a
sdot:7a,ie,2
sdot:eg,19l,2
sdot:7a,7r,y
sdot:6,if,a
sdot:6,ig,2
sdot:6,19m,2
sdot:6,7s,y
sdot:70,ij,3p,73
sdot:6z,ih,3p,73
sdot:e,in,3p,12
sdot:7b,il,3p,10
mov:xa,9c,2,9c,j sel:5q,19n,2
sel:xb,19o,c
sel:xb,19p,c
sel:xb,19q,c
sel:xb,19r,c
sel:xc,19s,c
sel:xc,19t,c
sel:xc,19u,c
sel:xc,19v,c
mov:xd,2,2,2,j sel:xe,a3,2
mov:xd,3,2,3,j sel:xe,a4,2
mov:xd,4,2,4,j sel:xe,a5,2
mov:xd,5,2,5,j sel:xe,a6,2
sete:ru,137,1e
seten:ru,137,1e
setet:ru,137,1e
setetn:ru,137,1e
setf16:xf,19w,1b,6g
setf8:xf,19w,1b,6g
setffr:68,6g,f
setgm:ru,137,3i
setgmn:ru,137,3i
setgmt:ru,137,3i
setgmtn:ru,137,3i
setgoe:xg,19x,3q
setgoen:xg,19x,3q
setgoet:xg,19x,3q
setgoetn:xg,19x,3q
setgom:xg,19x,3q
setgomn:xg,19x,3q
setgomt:xg,19x,3q
setgomtn:xg,19x,3q
setgop:xg,19x,3q
setgopn:xg,19x,3q
setgopt:xg,19x,3q
setgoptn:xg,19x,3q
setgp:ru,137,3i
setgpn:ru,137,3i
setgpt:ru,137,3i
setgptn:ru,137,3i
setm:ru,137,1e
setmn:ru,137,1e
setmt:ru,137,1e
setmtn:ru,137,1e
setp:ru,137,1e
setpn:ru,137,1e
setpt:ru,137,1e
setptn:ru,137,1e
sha1c:xh,19y,3r,19z
sha1h:cc,f0,3r
sha1m:xh,19y,3r,19z
sha1p:xh,19y,3r,19z
sha1su0:e,1o,3r,12
sha1su1:5c,j,3r,k
sha256h2:e,1a0,3r,1a1
sha256h:e,1a0,3r,1a1
sha256su0:5c,j,3r,k
sha256su1:e,1o,3r,12
sha512h:e,1a2,n,1a3
sha512h2:e,1a2,n,1a3
sha512su0:5c,f,n,g
sha512su1:e,1j,n,1k
shadd:i,1d,5
shadd:i,1e,5
shadd:i,1f,5
shadd:i,1g,5
shadd:j,1h,4,18
shadd:k,1i,4,10
shadd:k,1n,4,14
shadd:j,1o,4,12
shadd:j,1p,4,16
shadd:k,1q,4,1a
shll2:xi,1a4,4,aj
shll:xj,1a5,4,ad
shll:xk,1a6,4,ah
shll2:xl,1a7,4,ad
shll2:xm,1a8,4,ah
shll:xn,1a9,4,aj
shl:xo,hk,4
shl:bq,1aa,4,182
shl:xp,hn,4,ho
shl:xq,hp,4,hq
shl:xr,hr,4,hs
shl:xs,ht,4,hu
shl:bj,hv,4,hw
shl:xt,1ab,4,188
shrnb:62,17y,5
shrnb:64,17z,5
shrnb:65,180,5
shrnt:wm,17y,5
shrnt:wn,17z,5
shrnt:wo,180,5
shrn2:wp,181,4,182
shrn:wq,183,4,ho
shrn:wr,184,4,hs
shrn2:ws,185,4,hu
shrn2:wt,186,4,hw
shrn:wu,187,4,188
shsubr:i,1d,5
shsubr:i,1e,5
shsubr:i,1f,5
shsubr:i,1g,5
shsub:i,1d,5
shsub:i,1e,5
shsub:i,1f,5
shsub:i,1g,5
shsub:j,1h,4,18
shsub:k,1i,4,10
shsub:k,1n,4,14
shsub:j,1o,4,12
shsub:j,1p,4,16
shsub:k,1q,4,1a
shuh:ac,6g,3s,6g,3s shuh:xu,9a,3s shuh:xv,6i,35
sli:xw,53,5
sli:xx,54,5
sli:xy,56,5
sli:xz,58,5
sli:y0,hk,4
sli:y1,1aa,4,182
sli:y2,hn,4,ho
sli:y3,hp,4,hq
sli:y4,hr,4,hs
sli:y5,ht,4,hu
sli:y6,hv,4,hw
sli:y7,1ab,4,188
sm3partw1:e,1o,3t,12
sm3partw2:e,1o,3t,12
sm3ss1:6h,1ac,3t,1ad
sm3tt1a:70,k4,3t,k5
sm3tt1b:70,k4,3t,k5
sm3tt2a:70,k4,3t,k5
sm3tt2b:70,k4,3t,k5
sm4e:5c,j,3t,k
sm4ekey:c,q,3u
sm4ekey:j,1o,3t,12
sm4e:5b,q,3u
smull:y8,1ae,0 smaddl:y9,1af,0
smaxp:i,1d,5
smaxp:i,1e,5
smaxp:i,1f,5
smaxp:i,1g,5
smaxp:j,1h,4,18
smaxp:k,1i,4,10
smaxp:k,1n,4,14
smaxp:j,1o,4,12
smaxp:j,1p,4,16
smaxp:k,1q,4,1a
smaxqv:m,1t,b
smaxqv:m,1u,b
smaxqv:m,1v,b
smaxqv:m,1w,b
smaxv:3,5x,2
smaxv:3,5y,2
smaxv:3,5z,2
smaxv:3,60,2
smaxv:3b,47,4,48
smaxv:3c,49,4,4a
smaxv:3d,4b,4,4c
smaxv:3e,4d,4,4e
smaxv:3f,4f,4,4g
smax:ya,20,1
smax:7,r,1
smax:yb,1b,1
smax:8,s,1
smax:7c,1ag,c
smax:7c,f8,c
smax:7c,7v,c
smax:7c,f9,c
smax:4s,4h,c
smax:4s,4i,c
smax:4s,4j,c
smax:4s,4k,c
smax:7d,1ah,c
smax:7d,fa,c
smax:7d,7w,c
smax:7d,fb,c
smax:4w,4r,c
smax:4w,4s,c
smax:4w,4t,c
smax:4w,4u,c
smax:tt,53,2
smax:tt,54,2
smax:tt,56,2
smax:tt,58,2
smax:i,1d,2
smax:i,1e,2
smax:i,1f,2
smax:i,1g,2
smax:j,1h,4,18
smax:k,1i,4,10
smax:k,1n,4,14
smax:j,1o,4,12
smax:j,1p,4,16
smax:k,1q,4,1a
smc:8k,9b,1g
sminp:i,1d,5
sminp:i,1e,5
sminp:i,1f,5
sminp:i,1g,5
sminp:j,1h,4,18
sminp:k,1i,4,10
sminp:k,1n,4,14
sminp:j,1o,4,12
sminp:j,1p,4,16
sminp:k,1q,4,1a
sminqv:m,1t,b
sminqv:m,1u,b
sminqv:m,1v,b
sminqv:m,1w,b
sminv:3,5x,2
sminv:3,5y,2
sminv:3,5z,2
sminv:3,60,2
sminv:3b,47,4,48
sminv:3c,49,4,4a
sminv:3d,4b,4,4c
sminv:3e,4d,4,4e
sminv:3f,4f,4,4g
smin:ya,20,1
smin:7,r,1
smin:yb,1b,1
smin:8,s,1
smin:7c,1ag,c
smin:7c,f8,c
smin:7c,7v,c
smin:7c,f9,c
smin:4s,4h,c
smin:4s,4i,c
smin:4s,4j,c
smin:4s,4k,c
smin:7d,1ah,c
smin:7d,fa,c
smin:7d,7w,c
smin:7d,fb,c
smin:4w,4r,c
smin:4w,4s,c
smin:4w,4t,c
smin:4w,4u,c
smin:tt,53,2
smin:tt,54,2
smin:tt,56,2
smin:tt,58,2
smin:i,1d,2
smin:i,1e,2
smin:i,1f,2
smin:i,1g,2
smin:j,1h,4,18
smin:k,1i,4,10
smin:k,1n,4,14
smin:j,1o,4,12
smin:j,1p,4,16
smin:k,1q,4,1a
smlalb:yc,1ai,5
smlalb:7f,7r,5
smlalb:6,15j,5
smlalb:6,if,5
smlalb:6,7s,5
smlall:e2,j4,c
smlall:yd,1aj,d
smlall:e3,j5,c
smlall:e3,1ak,d
smlall:e4,j6,c
smlall:e4,1al,d
smlall:e5,j7,c
smlall:ye,1am,d
smlall:e6,j8,c
smlall:e6,1an,d
smlall:e7,j9,c
smlall:e7,1ao,d
smlall:e8,ja,c
smlall:yf,1ap,d
smlall:e9,jb,c smlall:ea,jc,c
smlall:e9,1aq,d smlall:ea,1ar,d
smlalt:yc,1ai,5
smlalt:7f,7r,5
smlalt:6,15j,5
smlalt:6,if,5
smlalt:6,7s,5
smlal:7g,7y,c
smlal:7h,7z,c
smlal:7i,80,c
smlal:7j,81,c
smlal:7k,82,c
smlal:7l,83,c
smlal:7m,84,c
smlal:7n,85,c smlal:7o,86,c
smlal2:e,io,4,16
smlal:yg,1as,4,k1
smlal:wv,189,4,1k
smlal:yh,iz,4,k5
smlal:wv,j1,4,12
smlal2:70,1at,4,k1
smlal2:e,18a,4,1k
smlal2:7e,7x,4,k5
smlal2:e,7u,4,12
smlal:wv,15o,4,16
smlslb:yc,1ai,5
smlslb:7f,7r,5
smlslb:6,15j,5
smlslb:6,if,5
smlslb:6,7s,5
smlsll:e2,j4,c
smlsll:yd,1aj,d
smlsll:e3,j5,c
smlsll:e3,1ak,d
smlsll:e4,j6,c
smlsll:e4,1al,d
smlsll:e5,j7,c
smlsll:ye,1am,d
smlsll:e6,j8,c
smlsll:e6,1an,d
smlsll:e7,j9,c
smlsll:e7,1ao,d
smlsll:e8,ja,c
smlsll:yf,1ap,d
smlsll:e9,jb,c smlsll:ea,jc,c
smlsll:e9,1aq,d smlsll:ea,1ar,d
smlslt:yc,1ai,5
smlslt:7f,7r,5
smlslt:6,15j,5
smlslt:6,if,5
smlslt:6,7s,5
smlsl:7g,7y,c
smlsl:7h,7z,c
smlsl:7i,80,c
smlsl:7j,81,c
smlsl:7k,82,c
smlsl:7l,83,c
smlsl:7m,84,c
smlsl:7n,85,c smlsl:7o,86,c
smlsl2:e,io,4,16
smlsl:yg,1as,4,k1
smlsl:wv,189,4,1k
smlsl:yh,iz,4,k5
smlsl:wv,j1,4,12
smlsl2:70,1at,4,k1
smlsl2:e,18a,4,1k
smlsl2:7e,7x,4,k5
smlsl2:e,7u,4,12
smlsl:wv,15o,4,16
smmla:e,in,3v,12
smmla:6,ig,3w
smop4a:7t,k9,12
smop4a:7t,8g,12
smop4a:el,1au,3x
smop4a:7v,kd,12
smop4a:7v,8i,12
smop4a:em,1av,3x
smop4a:7x,kh,12
smop4a:7x,8k,12
smop4a:en,1aw,3x
smop4a:7z,kl,12
smop4a:7z,8m,12
smop4a:eo,1ax,3x
smop4s:7t,k9,12
smop4s:7t,8g,12
smop4s:el,1au,3x
smop4s:7v,kd,12
smop4s:7v,8i,12
smop4s:em,1av,3x
smop4s:7x,kh,12
smop4s:7x,8k,12
smop4s:en,1aw,3x
smop4s:7z,kl,12
smop4s:7z,8m,12
smop4s:eo,1ax,3x
smopa:ep,1ay,7
smopa:80,8n,c
smopa:80,kp,8
smops:ep,1ay,7
smops:80,8n,c
smops:80,kp,8
smov:yi,1az,4,1b0
smov:yj,1az,4,1b0
smov:yk,1b1,4,1b2
smov:yl,1b1,4,1b2
smov:ym,1b3,4,1b4
smov:yl,1b3,4,1b4
smov:yn,1b5,4,1b6
smov:yj,1b5,4,1b6
smov:yo,1b7,4,1b8
smov:yl,1b7,4,1b8
smnegl:y8,1ae,0 smsubl:y9,1af,0
smulh:i,1d,2
smulh:i,1e,2
smulh:i,1f,2
smulh:i,1g,2
smulh:c,1r,5
smulh:c,p,5
smulh:c,1s,5
smulh:c,q,5
smulh:8,s,0
smullb:yp,1ai,5
smullb:86,7r,5
smullb:c,15j,5
smullb:c,if,5
smullb:c,7s,5
smullt:yp,1ai,5
smullt:86,7r,5
smullt:c,15j,5
smullt:c,if,5
smullt:c,7s,5
smull2:j,io,4,16
smull:yq,1as,4,k1
smull:uv,189,4,1k
smull:yr,iz,4,k5
smull:uv,j1,4,12
smull2:f6,1at,4,k1
smull2:j,18a,4,1k
smull2:f7,7x,4,k5
smull2:j,7u,4,12
smull:uv,15o,4,16
splice:ys,1b9,5
splice:ys,1ba,5
splice:ys,1bb,5
splice:ys,1bc,5
splice:i,a3,2
splice:i,a4,2
splice:i,a5,2
splice:i,a6,2
sqabs:2,2,5
sqabs:2,3,5
sqabs:2,4,5
sqabs:2,5,5
sqabs:3,6,3
sqabs:3,7,3
sqabs:3,8,3
sqabs:3,9,3
sqabs:4,a,4,b
sqabs:cb,ez,4
sqabs:cc,f0,4
sqabs:5,c,4
sqabs:yt,1bd,4
sqabs:5,d,4,e
sqabs:4,f,4,g
sqabs:5,h,4,i
sqabs:4,j,4,k
sqabs:4,l,4,m
sqabs:5,n,4,o
sqadd:51,53,2
sqadd:52,54,2 sqadd:53,55,2 sqadd:51,54,2
sqadd:52,56,2 sqadd:53,57,2 sqadd:51,56,2
sqadd:52,58,2 sqadd:53,59,2 sqadd:51,58,2
sqadd:i,1d,5
sqadd:i,1e,5
sqadd:i,1f,5
sqadd:i,1g,5
sqadd:c,1r,2
sqadd:c,p,2
sqadd:c,1s,2
sqadd:c,q,2
sqadd:j,1h,4,18
sqadd:c9,ex,4
sqadd:ca,ey,4
sqadd:k,5a,4
sqadd:yu,1be,4
sqadd:k,1i,4,10
sqadd:j,1j,4,1k
sqadd:k,1n,4,14
sqadd:j,1o,4,12
sqadd:j,1p,4,16
sqadd:k,1q,4,1a
sqcadd:8o,9d,5
sqcadd:8o,9e,5
sqcadd:8o,9f,5
sqcadd:8o,9g,5
sqcvtn:77,7j,y
sqcvtn:dd,1bf,c
sqcvtn:dd,h6,c
sqcvtun:77,7j,y
sqcvtun:dd,1bf,c
sqcvtun:dd,h6,c
sqcvtu:77,7j,c
sqcvtu:dd,1bf,c
sqcvtu:dd,h6,c
sqcvt:77,7j,c
sqcvt:dd,1bf,c
sqcvt:dd,h6,c
sqdecb:ad,az,2,az,j sqdecb:ae,65,2,65,j sqdecb:af,34,2,34,j sqdecb:ag,b0,2 sqdecb:ah,b1,2
sqdecb:yv,1bg,2,1bg,j sqdecb:yw,1bh,2,1bh,j sqdecb:yx,1bi,2,1bi,j sqdecb:yy,1bj,2 sqdecb:yz,1bk,2
sqdecd:ad,az,2,az,j sqdecd:ae,65,2,65,j sqdecd:af,34,2,34,j sqdecd:ag,b0,2 sqdecd:ah,b1,2
sqdecd:yv,1bg,2,1bg,j sqdecd:yw,1bh,2,1bh,j sqdecd:yx,1bi,2,1bi,j sqdecd:yy,1bj,2 sqdecd:yz,1bk,2
sqdecd:ai,c7,2,c7,j sqdecd:aj,c8,2,c8,j sqdecd:ak,c9,2,c9,j sqdecd:al,ca,2 sqdecd:am,cb,2
sqdech:ad,az,2,az,j sqdech:ae,65,2,65,j sqdech:af,34,2,34,j sqdech:ag,b0,2 sqdech:ah,b1,2
sqdech:yv,1bg,2,1bg,j sqdech:yw,1bh,2,1bh,j sqdech:yx,1bi,2,1bi,j sqdech:yy,1bj,2 sqdech:yz,1bk,2
sqdech:ai,cc,2,cc,j sqdech:aj,cd,2,cd,j sqdech:ak,ce,2,ce,j sqdech:al,cf,2 sqdech:am,cg,2
sqdecp:z0,1bl,2
sqdecp:z0,1bm,2
sqdecp:z0,1bn,2
sqdecp:z0,1bo,2
sqdecp:an,ch,2
sqdecp:an,ci,2
sqdecp:an,cj,2
sqdecp:an,ck,2
sqdecp:ao,cl,2
sqdecp:ao,cm,2
sqdecp:ao,cn,2
sqdecw:ad,az,2,az,j sqdecw:ae,65,2,65,j sqdecw:af,34,2,34,j sqdecw:ag,b0,2 sqdecw:ah,b1,2
sqdecw:yv,1bg,2,1bg,j sqdecw:yw,1bh,2,1bh,j sqdecw:yx,1bi,2,1bi,j sqdecw:yy,1bj,2 sqdecw:yz,1bk,2
sqdecw:ai,co,2,co,j sqdecw:aj,cp,2,cp,j sqdecw:ak,cq,2,cq,j sqdecw:al,cr,2 sqdecw:am,cs,2
sqdmlalbt:6,15j,5
sqdmlalbt:6,if,5
sqdmlalbt:6,7s,5
sqdmlalb:yc,1ai,5
sqdmlalb:7f,7r,5
sqdmlalb:6,15j,5
sqdmlalb:6,if,5
sqdmlalb:6,7s,5
sqdmlalt:yc,1ai,5
sqdmlalt:7f,7r,5
sqdmlalt:6,15j,5
sqdmlalt:6,if,5
sqdmlalt:6,7s,5
sqdmlal:z1,1bp,4
sqdmlal:z2,1bq,4
sqdmlal:z3,1br,4,1bs
sqdmlal:z4,1bt,4,1bu
sqdmlal:yg,1as,4,k1
sqdmlal:wv,189,4,1k
sqdmlal:yh,iz,4,k5
sqdmlal:wv,j1,4,12
sqdmlal2:70,1at,4,k1
sqdmlal2:e,18a,4,1k
sqdmlal2:7e,7x,4,k5
sqdmlal2:e,7u,4,12
sqdmlslbt:6,15j,5
sqdmlslbt:6,if,5
sqdmlslbt:6,7s,5
sqdmlslb:yc,1ai,5
sqdmlslb:7f,7r,5
sqdmlslb:6,15j,5
sqdmlslb:6,if,5
sqdmlslb:6,7s,5
sqdmlslt:yc,1ai,5
sqdmlslt:7f,7r,5
sqdmlslt:6,15j,5
sqdmlslt:6,if,5
sqdmlslt:6,7s,5
sqdmlsl:z1,1bp,4
sqdmlsl:z2,1bq,4
sqdmlsl:z3,1br,4,1bs
sqdmlsl:z4,1bt,4,1bu
sqdmlsl:yg,1as,4,k1
sqdmlsl:wv,189,4,1k
sqdmlsl:yh,iz,4,k5
sqdmlsl:wv,j1,4,12
sqdmlsl2:70,1at,4,k1
sqdmlsl2:e,18a,4,1k
sqdmlsl2:7e,7x,4,k5
sqdmlsl2:e,7u,4,12
sqdmulh:7c,1ag,c
sqdmulh:7c,f8,c
sqdmulh:7c,7v,c
sqdmulh:7c,f9,c
sqdmulh:4s,4h,c
sqdmulh:4s,4i,c
sqdmulh:4s,4j,c
sqdmulh:4s,4k,c
sqdmulh:7d,1ah,c
sqdmulh:7d,fa,c
sqdmulh:7d,7w,c
sqdmulh:7d,fb,c
sqdmulh:4w,4r,c
sqdmulh:4w,4s,c
sqdmulh:4w,4t,c
sqdmulh:4w,4u,c
sqdmulh:f9,jq,5
sqdmulh:86,8e,5
sqdmulh:fa,jr,5
sqdmulh:c,1r,5
sqdmulh:c,p,5
sqdmulh:c,1s,5
sqdmulh:c,q,5
sqdmulh:c9,ex,4
sqdmulh:f0,js,4,jt
sqdmulh:ca,ey,4
sqdmulh:f1,ju,4,jv
sqdmulh:k,1i,4,10
sqdmulh:f3,jy,4,jz
sqdmulh:k,1n,4,14
sqdmulh:f5,k2,4,k3
sqdmulh:j,1o,4,12
sqdmulh:f6,k4,4,k5
sqdmulh:j,1p,4,16
sqdmulh:f7,k6,4,k7
sqdmullb:yp,1ai,5
sqdmullb:86,7r,5
sqdmullb:c,15j,5
sqdmullb:c,if,5
sqdmullb:c,7s,5
sqdmullt:yp,1ai,5
sqdmullt:86,7r,5
sqdmullt:c,15j,5
sqdmullt:c,if,5
sqdmullt:c,7s,5
sqdmull:z5,1bp,4
sqdmull:z6,1bq,4
sqdmull:z7,1br,4,1bs
sqdmull:z8,1bt,4,1bu
sqdmull:yq,1as,4,k1
sqdmull:uv,189,4,1k
sqdmull:yr,iz,4,k5
sqdmull:uv,j1,4,12
sqdmull2:f6,1at,4,k1
sqdmull2:j,18a,4,1k
sqdmull2:f7,7x,4,k5
sqdmull2:j,7u,4,12
sqincb:ad,az,2,az,j sqincb:ae,65,2,65,j sqincb:af,34,2,34,j sqincb:ag,b0,2 sqincb:ah,b1,2
sqincb:yv,1bg,2,1bg,j sqincb:yw,1bh,2,1bh,j sqincb:yx,1bi,2,1bi,j sqincb:yy,1bj,2 sqincb:yz,1bk,2
sqincd:ad,az,2,az,j sqincd:ae,65,2,65,j sqincd:af,34,2,34,j sqincd:ag,b0,2 sqincd:ah,b1,2
sqincd:yv,1bg,2,1bg,j sqincd:yw,1bh,2,1bh,j sqincd:yx,1bi,2,1bi,j sqincd:yy,1bj,2 sqincd:yz,1bk,2
sqincd:ai,c7,2,c7,j sqincd:aj,c8,2,c8,j sqincd:ak,c9,2,c9,j sqincd:al,ca,2 sqincd:am,cb,2
sqinch:ad,az,2,az,j sqinch:ae,65,2,65,j sqinch:af,34,2,34,j sqinch:ag,b0,2 sqinch:ah,b1,2
sqinch:yv,1bg,2,1bg,j sqinch:yw,1bh,2,1bh,j sqinch:yx,1bi,2,1bi,j sqinch:yy,1bj,2 sqinch:yz,1bk,2
sqinch:ai,cc,2,cc,j sqinch:aj,cd,2,cd,j sqinch:ak,ce,2,ce,j sqinch:al,cf,2 sqinch:am,cg,2
sqincp:z0,1bl,2
sqincp:z0,1bm,2
sqincp:z0,1bn,2
sqincp:z0,1bo,2
sqincp:an,ch,2
sqincp:an,ci,2
sqincp:an,cj,2
sqincp:an,ck,2
sqincp:ao,cl,2
sqincp:ao,cm,2
sqincp:ao,cn,2
sqincw:ad,az,2,az,j sqincw:ae,65,2,65,j sqincw:af,34,2,34,j sqincw:ag,b0,2 sqincw:ah,b1,2
sqincw:yv,1bg,2,1bg,j sqincw:yw,1bh,2,1bh,j sqincw:yx,1bi,2,1bi,j sqincw:yy,1bj,2 sqincw:yz,1bk,2
sqincw:ai,co,2,co,j sqincw:aj,cp,2,cp,j sqincw:ak,cq,2,cq,j sqincw:al,cr,2 sqincw:am,cs,2
sqneg:2,2,5
sqneg:2,3,5
sqneg:2,4,5
sqneg:2,5,5
sqneg:3,6,3
sqneg:3,7,3
sqneg:3,8,3
sqneg:3,9,3
sqneg:4,a,4,b
sqneg:cb,ez,4
sqneg:cc,f0,4
sqneg:5,c,4
sqneg:yt,1bd,4
sqneg:5,d,4,e
sqneg:4,f,4,g
sqneg:5,h,4,i
sqneg:4,j,4,k
sqneg:4,l,4,m
sqneg:5,n,4,o
sqrdcmlah:94,am,5
sqrdcmlah:93,an,5
sqrdcmlah:95,9d,5
sqrdcmlah:95,9e,5
sqrdcmlah:95,9f,5
sqrdcmlah:95,9g,5
sqrdmlah:eg,jq,5
sqrdmlah:7f,8e,5
sqrdmlah:7a,jr,5
sqrdmlah:6,1r,5
sqrdmlah:6,p,5
sqrdmlah:6,1s,5
sqrdmlah:6,q,5
sqrdmlah:z9,ex,3y
sqrdmlah:eh,js,3z,jt
sqrdmlah:za,ey,3y
sqrdmlah:ei,ju,3z,jv
sqrdmlah:7b,1i,3z,10
sqrdmlah:6z,jy,3z,jz
sqrdmlah:7b,1n,3z,14
sqrdmlah:du,k2,3z,k3
sqrdmlah:e,1o,3z,12
sqrdmlah:70,k4,3z,k5
sqrdmlah:e,1p,3z,16
sqrdmlah:7e,k6,3z,k7
sqrdmlsh:eg,jq,5
sqrdmlsh:7f,8e,5
sqrdmlsh:7a,jr,5
sqrdmlsh:6,1r,5
sqrdmlsh:6,p,5
sqrdmlsh:6,1s,5
sqrdmlsh:6,q,5
sqrdmlsh:z9,ex,3y
sqrdmlsh:eh,js,3z,jt
sqrdmlsh:za,ey,3y
sqrdmlsh:ei,ju,3z,jv
sqrdmlsh:7b,1i,3z,10
sqrdmlsh:6z,jy,3z,jz
sqrdmlsh:7b,1n,3z,14
sqrdmlsh:du,k2,3z,k3
sqrdmlsh:e,1o,3z,12
sqrdmlsh:70,k4,3z,k5
sqrdmlsh:e,1p,3z,16
sqrdmlsh:7e,k6,3z,k7
sqrdmulh:f9,jq,5
sqrdmulh:86,8e,5
sqrdmulh:fa,jr,5
sqrdmulh:c,1r,5
sqrdmulh:c,p,5
sqrdmulh:c,1s,5
sqrdmulh:c,q,5
sqrdmulh:c9,ex,4
sqrdmulh:f0,js,4,jt
sqrdmulh:ca,ey,4
sqrdmulh:f1,ju,4,jv
sqrdmulh:k,1i,4,10
sqrdmulh:f3,jy,4,jz
sqrdmulh:k,1n,4,14
sqrdmulh:f5,k2,4,k3
sqrdmulh:j,1o,4,12
sqrdmulh:f6,k4,4,k5
sqrdmulh:j,1p,4,16
sqrdmulh:f7,k6,4,k7
sqrshlr:i,1d,5
sqrshlr:i,1e,5
sqrshlr:i,1f,5
sqrshlr:i,1g,5
sqrshl:i,1d,5
sqrshl:i,1e,5
sqrshl:i,1f,5
sqrshl:i,1g,5
sqrshl:j,1h,4,18
sqrshl:c9,ex,4
sqrshl:ca,ey,4
sqrshl:k,5a,4
sqrshl:yu,1be,4
sqrshl:k,1i,4,10
sqrshl:j,1j,4,1k
sqrshl:k,1n,4,14
sqrshl:j,1o,4,12
sqrshl:j,1p,4,16
sqrshl:k,1q,4,1a
sqrshrnb:62,17y,5
sqrshrnb:64,17z,5
sqrshrnb:65,180,5
sqrshrnt:wm,17y,5
sqrshrnt:wn,17z,5
sqrshrnt:wo,180,5
sqrshrn:zb,1bv,c
sqrshrn:zc,1bw,c
sqrshrn:zd,1bx,a
sqrshrn:ze,1by,y
sqrshrn:zf,1bz,4
sqrshrn:zg,1c0,4
sqrshrn:zh,1c1,4
sqrshrn2:wp,181,4,182
sqrshrn:wq,183,4,ho
sqrshrn:wr,184,4,hs
sqrshrn2:ws,185,4,hu
sqrshrn2:wt,186,4,hw
sqrshrn:wu,187,4,188
sqrshrunb:62,17y,5
sqrshrunb:64,17z,5
sqrshrunb:65,180,5
sqrshrunt:wm,17y,5
sqrshrunt:wn,17z,5
sqrshrunt:wo,180,5
sqrshrun:zb,1bv,c
sqrshrun:zc,1bw,c
sqrshrun:zd,1bx,a
sqrshrun:ze,1by,y
sqrshrun:zf,1bz,4
sqrshrun:zg,1c0,4
sqrshrun:zh,1c1,4
sqrshrun2:wp,181,4,182
sqrshrun:wq,183,4,ho
sqrshrun:wr,184,4,hs
sqrshrun2:ws,185,4,hu
sqrshrun2:wt,186,4,hw
sqrshrun:wu,187,4,188
sqrshru:ze,1by,c
sqrshru:zb,1bv,c
sqrshru:zc,1bw,c
sqrshr:ze,1by,c
sqrshr:zb,1bv,c
sqrshr:zc,1bw,c
sqshlr:i,1d,5
sqshlr:i,1e,5
sqshlr:i,1f,5
sqshlr:i,1g,5
sqshlu:qv,66,5
sqshlu:qw,67,5
sqshlu:qx,68,5
sqshlu:qy,69,5
sqshlu:zi,1c2,4
sqshlu:xo,hk,4
sqshlu:zj,hl,4
sqshlu:zk,hm,4
sqshlu:bq,1aa,4,182
sqshlu:xp,hn,4,ho
sqshlu:xq,hp,4,hq
sqshlu:xr,hr,4,hs
sqshlu:xs,ht,4,hu
sqshlu:bj,hv,4,hw
sqshlu:xt,1ab,4,188
sqshl:qv,66,5
sqshl:qw,67,5
sqshl:qx,68,5
sqshl:qy,69,5
sqshl:i,1d,5
sqshl:i,1e,5
sqshl:i,1f,5
sqshl:i,1g,5
sqshl:zi,1c2,4
sqshl:xo,hk,4
sqshl:zj,hl,4
sqshl:zk,hm,4
sqshl:j,1h,4,18
sqshl:bq,1aa,4,182
sqshl:c9,ex,4
sqshl:ca,ey,4
sqshl:k,5a,4
sqshl:yu,1be,4
sqshl:k,1i,4,10
sqshl:xp,hn,4,ho
sqshl:j,1j,4,1k
sqshl:xq,hp,4,hq
sqshl:k,1n,4,14
sqshl:xr,hr,4,hs
sqshl:j,1o,4,12
sqshl:xs,ht,4,hu
sqshl:j,1p,4,16
sqshl:bj,hv,4,hw
sqshl:k,1q,4,1a
sqshl:xt,1ab,4,188
sqshrnb:62,17y,5
sqshrnb:64,17z,5
sqshrnb:65,180,5
sqshrnt:wm,17y,5
sqshrnt:wn,17z,5
sqshrnt:wo,180,5
sqshrn:zd,1bx,a
sqshrn:ze,1by,a
sqshrn:zf,1bz,4
sqshrn:zg,1c0,4
sqshrn:zh,1c1,4
sqshrn2:wp,181,4,182
sqshrn:wq,183,4,ho
sqshrn:wr,184,4,hs
sqshrn2:ws,185,4,hu
sqshrn2:wt,186,4,hw
sqshrn:wu,187,4,188
sqshrunb:62,17y,5
sqshrunb:64,17z,5
sqshrunb:65,180,5
sqshrunt:wm,17y,5
sqshrunt:wn,17z,5
sqshrunt:wo,180,5
sqshrun:zd,1bx,a
sqshrun:ze,1by,a
sqshrun:zf,1bz,4
sqshrun:zg,1c0,4
sqshrun:zh,1c1,4
sqshrun2:wp,181,4,182
sqshrun:wq,183,4,ho
sqshrun:wr,184,4,hs
sqshrun2:ws,185,4,hu
sqshrun2:wt,186,4,hw
sqshrun:wu,187,4,188
sqsubr:i,1d,5
sqsubr:i,1e,5
sqsubr:i,1f,5
sqsubr:i,1g,5
sqsub:51,53,2
sqsub:52,54,2 sqsub:53,55,2 sqsub:51,54,2
sqsub:52,56,2 sqsub:53,57,2 sqsub:51,56,2
sqsub:52,58,2 sqsub:53,59,2 sqsub:51,58,2
sqsub:i,1d,5
sqsub:i,1e,5
sqsub:i,1f,5
sqsub:i,1g,5
sqsub:c,1r,2
sqsub:c,p,2
sqsub:c,1s,2
sqsub:c,q,2
sqsub:j,1h,4,18
sqsub:c9,ex,4
sqsub:ca,ey,4
sqsub:k,5a,4
sqsub:yu,1be,4
sqsub:k,1i,4,10
sqsub:j,1j,4,1k
sqsub:k,1n,4,14
sqsub:j,1o,4,12
sqsub:j,1p,4,16
sqsub:k,1q,4,1a
sqxtnb:72,1c3,5
sqxtnb:72,1c4,5
sqxtnb:72,1c5,5
sqxtnt:gg,1c3,5
sqxtnt:gg,1c4,5
sqxtnt:gg,1c5,5
sqxtn2:5c,1c6,4,b
sqxtn:76,7d,4
sqxtn:cd,gi,4
sqxtn:zl,1c7,4
sqxtn:l,h7,4,e
sqxtn:l,7e,4,i
sqxtn2:5c,h8,4,k
sqxtn2:5c,7f,4,m
sqxtn:l,1c8,4,o
sqxtunb:72,1c3,5
sqxtunb:72,1c4,5
sqxtunb:72,1c5,5
sqxtunt:gg,1c3,5
sqxtunt:gg,1c4,5
sqxtunt:gg,1c5,5
sqxtun2:5c,1c6,4,b
sqxtun:76,7d,4
sqxtun:cd,gi,4
sqxtun:zl,1c7,4
sqxtun:l,h7,4,e
sqxtun:l,7e,4,i
sqxtun2:5c,h8,4,k
sqxtun2:5c,7f,4,m
sqxtun:l,1c8,4,o
srhadd:i,1d,5
srhadd:i,1e,5
srhadd:i,1f,5
srhadd:i,1g,5
srhadd:j,1h,4,18
srhadd:k,1i,4,10
srhadd:k,1n,4,14
srhadd:j,1o,4,12
srhadd:j,1p,4,16
srhadd:k,1q,4,1a
sri:wm,53,5
sri:zm,54,5
sri:wn,56,5
sri:wo,58,5
sri:zn,hk,4
sri:wp,1aa,4,182
sri:zo,hn,4,ho
sri:zp,hp,4,hq
sri:zq,hr,4,hs
sri:ws,ht,4,hu
sri:wt,hv,4,hw
sri:zr,1ab,4,188
srshlr:i,1d,5
srshlr:i,1e,5
srshlr:i,1f,5
srshlr:i,1g,5
srshl:7c,1ag,c
srshl:7c,f8,c
srshl:7c,7v,c
srshl:7c,f9,c
srshl:4s,4h,c
srshl:4s,4i,c
srshl:4s,4j,c
srshl:4s,4k,c
srshl:7d,1ah,c
srshl:7d,fa,c
srshl:7d,7w,c
srshl:7d,fb,c
srshl:4w,4r,c
srshl:4w,4s,c
srshl:4w,4t,c
srshl:4w,4u,c
srshl:i,1d,5
srshl:i,1e,5
srshl:i,1f,5
srshl:i,1g,5
srshl:j,1h,4,18
srshl:k,5a,4
srshl:k,1i,4,10
srshl:j,1j,4,1k
srshl:k,1n,4,14
srshl:j,1o,4,12
srshl:j,1p,4,16
srshl:k,1q,4,1a
srshr:5y,66,5
srshr:5z,67,5
srshr:60,68,5
srshr:61,69,5
srshr:dm,hk,4
srshr:zs,1aa,4,182
srshr:dp,hn,4,ho
srshr:dq,hp,4,hq
srshr:dr,hr,4,hs
srshr:ds,ht,4,hu
srshr:dt,hv,4,hw
srshr:zt,1ab,4,188
srsra:wm,53,5
srsra:zm,54,5
srsra:wn,56,5
srsra:wo,58,5
srsra:zn,hk,4
srsra:wp,1aa,4,182
srsra:zo,hn,4,ho
srsra:zp,hp,4,hq
srsra:zq,hr,4,hs
srsra:ws,ht,4,hu
srsra:wt,hv,4,hw
srsra:zr,1ab,4,188
sshllb:bb,1c9,5
sshllb:az,1ca,5
sshllb:ax,1cb,5
sshllt:bb,1c9,5
sshllt:az,1ca,5
sshllt:ax,1cb,5
sshll2:bq,1cc,4,hw
sshll:zu,1cd,4,hq
sshll:zv,1ce,4,hu
sshll2:xs,1cf,4,hq
sshll2:bj,1cg,4,hu
sshll:zw,1ch,4,hw
sshl:j,1h,4,18
sshl:k,5a,4
sshl:k,1i,4,10
sshl:j,1j,4,1k
sshl:k,1n,4,14
sshl:j,1o,4,12
sshl:j,1p,4,16
sshl:k,1q,4,1a
sshr:dm,hk,4
sshr:zs,1aa,4,182
sshr:dp,hn,4,ho
sshr:dq,hp,4,hq
sshr:dr,hr,4,hs
sshr:ds,ht,4,hu
sshr:dt,hv,4,hw
sshr:zt,1ab,4,188
ssra:wm,53,5
ssra:zm,54,5
ssra:wn,56,5
ssra:wo,58,5
ssra:zn,hk,4
ssra:wp,1aa,4,182
ssra:zo,hn,4,ho
ssra:zp,hp,4,hq
ssra:zq,hr,4,hs
ssra:ws,ht,4,hu
ssra:wt,hv,4,hw
ssra:zr,1ab,4,188
st1b:fd,1ci,f
st1b:fe,1cj,f,1cj,f st1b:ff,1ck,f
st1b:fd,1cl,f
st1b:fd,1cm,f
st1b:fe,1cn,f,1cn,f st1b:ff,1co,f
st1b:fd,1cp,f
st1b:fd,1cq,f
st1d:fd,1ci,f
st1d:fe,1cj,f,1cj,f st1d:fg,1ck,f
st1d:fh,1cr,f
st1d:fd,1cl,f
st1d:fh,1cs,f
st1d:fd,1cm,f
st1d:fh,1ct,f
st1h:fd,1ci,f
st1h:fe,1cj,f,1cj,f st1h:fi,1ck,f
st1h:fj,1cr,f
st1h:fd,1cl,f
st1h:fj,1cs,f
st1h:fd,1cm,f
st1h:fj,1ct,f
st1h:fe,1cn,f,1cn,f st1h:fi,1co,f
st1h:fd,1cp,f
st1h:fj,1cu,f
st1h:fd,1cq,f
st1h:fj,1cv,f
st1q:fk,1cw,2s,1cw,2s st1q:fl,1cx,2s
st1w:fd,1ci,f
st1w:fe,1cj,f,1cj,f st1w:fm,1ck,f
st1w:fn,1cr,f
st1w:fd,1cl,f
st1w:fn,1cs,f
st1w:fd,1cm,f
st1w:fn,1ct,f
st1w:fe,1cn,f,1cn,f st1w:fm,1co,f
st1w:fd,1cp,f
st1w:fn,1cu,f
st1w:fd,1cq,f
st1w:fn,1cv,f
ssublbt:c,15j,5
ssublbt:c,if,5
ssublbt:c,7s,5
ssublb:c,15j,5
ssublb:c,if,5
ssublb:c,7s,5
ssubltb:c,15j,5
ssubltb:c,if,5
ssubltb:c,7s,5
ssublt:c,15j,5
ssublt:c,if,5
ssublt:c,7s,5
ssubl2:j,io,4,16
ssubl:uv,189,4,1k
ssubl:uv,j1,4,12
ssubl2:j,18a,4,1k
ssubl2:j,7u,4,12
ssubl:uv,15o,4,16
ssubwb:c,18t,5
ssubwb:c,18u,5
ssubwb:c,18v,5
ssubwt:c,18t,5
ssubwt:c,18u,5
ssubwt:c,18v,5
ssubw2:j,18w,4,16
ssubw:wy,18x,4,1k
ssubw:wy,18y,4,12
ssubw2:j,18z,4,1k
ssubw2:j,190,4,12
ssubw:wy,191,4,16
st1b:gy,1cy,2
st1b:gz,1cz,y
st1b:h0,1d0,y,1d0,y st1b:h1,1d1,y
st1b:h2,1cz,c
st1b:h3,1d0,c,1d0,c st1b:h4,1d1,c
st1b:h5,1d2,y
st1b:h6,1d3,y,1d3,y st1b:h7,1d4,y
st1b:h8,1d5,c
st1b:h9,1d6,c,1d6,c st1b:ha,1d7,c
st1b:gy,1d8,2
st1b:hb,1d9,2,1d9,j st1b:hc,1da,2
st1b:gy,1db,2
st1b:hb,1dc,2,1dc,j st1b:hc,1dd,2
st1b:hb,1de,2,1de,j st1b:hc,1df,2
st1b:gy,1dg,2
st1b:hb,1dh,2,1dh,j st1b:hc,1di,2
st1d:hd,1dj,2
st1d:he,1dk,y
st1d:h0,1dl,y,1dl,y st1d:h1,1dm,y
st1d:hf,1dk,c
st1d:h3,1dl,c,1dl,c st1d:h4,1dm,c
st1d:hg,1dn,y
st1d:h6,1do,y,1do,y st1d:h7,1dp,y
st1d:hh,1dq,c
st1d:h9,1dr,c,1dr,c st1d:ha,1ds,c
st1d:hb,1d9,2,1d9,j st1d:hc,1da,2
st1d:hd,1dt,2s
st1d:hb,1du,2s,1du,2s st1d:hc,1dv,2s
st1:hi,o5,4,o6
st1:hj,o7,4,o8 st1:hk,o9,4,oa
st1:hl,ob,4,oc
st1:hm,od,4,oe st1:hn,of,4,og
st1:hi,oh,4,oi
st1:hj,oj,4,ok st1:hk,ol,4,om
st1:hl,on,4,oo
st1:hm,op,4,oq st1:hn,or,4,os
st1:hl,ot,4,ou
st1:hm,ov,4,ow st1:hn,ox,4,oy
st1:hi,oz,4,p0
st1:hj,p1,4,p2 st1:hk,p3,4,p4
st1:hl,p5,4,p6
st1:hm,p7,4,p8 st1:hn,p9,4,pa
st1:hi,pb,4,pc
st1:hj,pd,4,pe st1:hk,pf,4,pg
st1h:ho,1dw,2
st1h:hp,1dx,y
st1h:h0,1dy,y,1dy,y st1h:h1,1dz,y
st1h:hq,1dx,c
st1h:h3,1dy,c,1dy,c st1h:h4,1dz,c
st1h:hr,1e0,y
st1h:h6,1e1,y,1e1,y st1h:h7,1e2,y
st1h:hs,1e3,c
st1h:h9,1e4,c,1e4,c st1h:ha,1e5,c
st1h:ho,1dj,2
st1h:hb,1d9,2,1d9,j st1h:hc,1da,2
st1h:hb,1dc,2,1dc,j st1h:hc,1dd,2
st1h:ho,1e6,2
st1h:hb,1dh,2,1dh,j st1h:hc,1di,2
st1:ht,ps,4,pt
st1:hu,pu,4,pv st1:hv,pw,4,px
st1:hw,py,4,pz
st1:hx,q0,4,q1 st1:hy,q2,4,q3
st1:ht,q4,4,q5
st1:hu,q6,4,q7 st1:hv,q8,4,q9
st1:hw,qa,4,qb
st1:hx,qc,4,qd st1:hy,qe,4,qf
st1:hw,qg,4,qh
st1:hx,qi,4,qj st1:hy,qk,4,ql
st1:ht,qm,4,qn
st1:hu,qo,4,qp st1:hv,qq,4,qr
st1:hw,qs,4,qt
st1:hx,qu,4,qv st1:hy,qw,4,qx
st1:ht,qy,4,qz
st1:hu,r0,4,r1 st1:hv,r2,4,r3
st1:id,r8,4,r9
st1:ie,ra,4,rb st1:if,rc,4,rd
st1:ig,re,4,rf
st1:ih,rg,4,rh st1:ii,ri,4,rj
st1:id,rk,4,rl
st1:ie,rm,4,rn st1:if,ro,4,rp
st1:ig,rq,4,rr
st1:ih,rs,4,rt st1:ii,ru,4,rv
st1:ig,rw,4,rx
st1:ih,ry,4,rz st1:ii,s0,4,s1
st1:id,s2,4,s3
st1:ie,s4,4,s5 st1:if,s6,4,s7
st1:ig,s8,4,s9
st1:ih,sa,4,sb st1:ii,sc,4,sd
st1:id,se,4,sf
st1:ie,sg,4,sh st1:if,si,4,sj
st1:ij,sk,4,sl
st1:ik,sm,4,sn st1:il,so,4,sp
st1:im,sq,4,sr
st1:in,ss,4,st st1:io,su,4,sv
st1:ij,sw,4,sx
st1:ik,sy,4,sz st1:il,t0,4,t1
st1:im,t2,4,t3
st1:in,t4,4,t5 st1:io,t6,4,t7
st1:im,t8,4,t9
st1:in,ta,4,tb st1:io,tc,4,td
st1:ij,te,4,tf
st1:ik,tg,4,th st1:il,ti,4,tj
st1:im,tk,4,tl
st1:in,tm,4,tn st1:io,to,4,tp
st1:ij,tq,4,tr
st1:ik,ts,4,tt st1:il,tu,4,tv
st1w:i3,1e6,2
st1w:ip,1e7,y
st1w:h0,1e8,y,1e8,y st1w:h1,1e9,y
st1w:iq,1e7,c
st1w:h3,1e8,c,1e8,c st1w:h4,1e9,c
st1w:ir,1ea,y
st1w:h6,1eb,y,1eb,y st1w:h7,1ec,y
st1w:is,1ed,c
st1w:h9,1ee,c,1ee,c st1w:ha,1ef,c
st1w:i3,1dj,2
st1w:hb,1d9,2,1d9,j st1w:hc,1da,2
st1w:hb,1dh,2,1dh,j st1w:hc,1di,2
st1w:i3,1dt,2s
st1w:hb,1du,2s,1du,2s st1w:hc,1dv,2s
st1b:it,1eg,8,1eg,8 st1b:iu,1eh,8
st1d:iv,1ei,8,1ei,8 st1d:iw,1ej,8
st1h:ix,1ek,8,1ek,8 st1h:iy,1el,8
st1q:iz,1em,8,1em,8 st1q:j0,1en,8
st1w:j1,1eo,8,1eo,8 st1w:j2,1ep,8
st1b:it,1eq,8,1eq,8 st1b:iu,1er,8
st1d:iv,1es,8,1es,8 st1d:iw,1et,8
st1h:ix,1eu,8,1eu,8 st1h:iy,1ev,8
st1q:iz,1ew,8,1ew,8 st1q:j0,1ex,8
st1w:j1,1ey,8,1ey,8 st1w:j2,1ez,8
st1:zx,up,4,uq
st1:zy,ur,4,us st1:zz,ut,4,uu
st1:100,uv,4,uw
st1:101,ux,4,uy st1:102,uz,4,v0
st1:103,v1,4,v2
st1:104,v3,4,v4 st1:105,v5,4,v6
st1:106,v7,4,v8
st1:107,v9,4,va st1:108,vb,4,vc
st2b:jf,1f0,2
st2b:jg,1f1,2,1f1,j st2b:jh,1f2,2
st2d:ji,1f3,2
st2d:jg,1f4,2,1f4,j st2d:jh,1f5,2
st2g:109,11n,6
st2g:109,106,6
st2g:10a,lg,6,lg,6 st2g:10b,z8,6
st2h:jj,1f6,2
st2h:jg,1f7,2,1f7,j st2h:jh,1f8,2
st2q:jk,1f9,b
st2q:jg,1fa,b,1fa,b st2q:jh,1fb,b
st2:ij,sk,4,sl
st2:ik,sm,4,sn st2:il,so,4,sp
st2:ij,sw,4,sx
st2:ik,sy,4,sz st2:il,t0,4,t1
st2:im,t2,4,t3
st2:in,t4,4,t5 st2:io,t6,4,t7
st2:im,t8,4,t9
st2:in,ta,4,tb st2:io,tc,4,td
st2:ij,te,4,tf
st2:ik,tg,4,th st2:il,ti,4,tj
st2:im,tk,4,tl
st2:in,tm,4,tn st2:io,to,4,tp
st2:ij,tq,4,tr
st2:ik,ts,4,tt st2:il,tu,4,tv
st2w:js,1fc,2
st2w:jg,1fd,2,1fd,j st2w:jh,1fe,2
st2:10c,vs,4,vt
st2:10d,vu,4,vv st2:10e,vw,4,vx
st2:10f,vy,4,vz
st2:10g,w0,4,w1 st2:10h,w2,4,w3
st2:10i,w4,4,w5
st2:10j,w6,4,w7 st2:10k,w8,4,w9
st2:10l,wa,4,wb
st2:10m,wc,4,wd st2:10n,we,4,wf
st3b:k5,1ff,2 st3b:k6,1fg,2
st3b:k7,1fh,2,1fh,j st3b:k8,1fi,2,1fi,j st3b:k9,1fj,2 st3b:ka,1fk,2
st3d:kb,1fl,2 st3d:kc,1fm,2
st3d:k7,1fn,2,1fn,j st3d:k8,1fo,2,1fo,j st3d:k9,1fp,2 st3d:ka,1fq,2
st3h:kd,1fr,2 st3h:ke,1fs,2
st3h:k7,1ft,2,1ft,j st3h:k8,1fu,2,1fu,j st3h:k9,1fv,2 st3h:ka,1fw,2
st3q:kf,1fx,b st3q:kg,1fy,b
st3q:k7,1fz,b,1fz,b st3q:k8,1g0,b,1g0,b st3q:k9,1g1,b st3q:ka,1g2,b
st3:id,r8,4,r9
st3:ie,ra,4,rb st3:if,rc,4,rd
st3:id,rk,4,rl
st3:ie,rm,4,rn st3:if,ro,4,rp
st3:ig,rq,4,rr
st3:ih,rs,4,rt st3:ii,ru,4,rv
st3:ig,rw,4,rx
st3:ih,ry,4,rz st3:ii,s0,4,s1
st3:id,s2,4,s3
st3:ie,s4,4,s5 st3:if,s6,4,s7
st3:ig,s8,4,s9
st3:ih,sa,4,sb st3:ii,sc,4,sd
st3:id,se,4,sf
st3:ie,sg,4,sh st3:if,si,4,sj
st3w:ko,1g3,2 st3w:kp,1g4,2
st3w:k7,1g5,2,1g5,j st3w:k8,1g6,2,1g6,j st3w:k9,1g7,2 st3w:ka,1g8,2
st3:10o,xa,4,xb
st3:10p,xc,4,xd st3:10q,xe,4,xf
st3:10r,xg,4,xh
st3:10s,xi,4,xj st3:10t,xk,4,xl
st3:10u,xm,4,xn
st3:10v,xo,4,xp st3:10w,xq,4,xr
st3:10x,xs,4,xt
st3:10y,xu,4,xv st3:10z,xw,4,xx
st4b:l2,1g9,2 st4b:l3,1fg,2
st4b:l4,1ga,2,1ga,j st4b:l5,1fi,2,1fi,j st4b:l6,1gb,2 st4b:l7,1fk,2
st4d:l8,1gc,2 st4d:l9,1fm,2
st4d:l4,1gd,2,1gd,j st4d:l5,1fo,2,1fo,j st4d:l6,1ge,2 st4d:l7,1fq,2
st4:hi,o5,4,o6
st4:hj,o7,4,o8 st4:hk,o9,4,oa
st4:hi,oh,4,oi
st4:hj,oj,4,ok st4:hk,ol,4,om
st4:hl,on,4,oo
st4:hm,op,4,oq st4:hn,or,4,os
st4:hl,ot,4,ou
st4:hm,ov,4,ow st4:hn,ox,4,oy
st4:hi,oz,4,p0
st4:hj,p1,4,p2 st4:hk,p3,4,p4
st4:hl,p5,4,p6
st4:hm,p7,4,p8 st4:hn,p9,4,pa
st4:hi,pb,4,pc
st4:hj,pd,4,pe st4:hk,pf,4,pg
st4h:la,1gf,2 st4h:lb,1fs,2
st4h:l4,1gg,2,1gg,j st4h:l5,1fu,2,1fu,j st4h:l6,1gh,2 st4h:l7,1fw,2
st4q:lc,1gi,b st4q:ld,1fy,b
st4q:l4,1gj,b,1gj,b st4q:l5,1g0,b,1g0,b st4q:l6,1gk,b st4q:l7,1g2,b
st4w:ll,1gl,2 st4w:lm,1g4,2
st4w:l4,1gm,2,1gm,j st4w:l5,1g6,2,1g6,j st4w:l6,1gn,2 st4w:l7,1g8,2
st4:110,yd,4,ye
st4:111,yf,4,yg st4:112,yh,4,yi
st4:113,yj,4,yk
st4:114,yl,4,ym st4:115,yn,4,yo
st4:116,yp,4,yq
st4:117,yr,4,ys st4:118,yt,4,yu
st4:119,yv,4,yw
st4:11a,yx,4,yy st4:11b,yz,4,z0
st64b:lz,lg,2z
st64bv:11c,9i,2z
st64bv0:11c,9i,2z
stbfadd:11d,1go,36
stbfaddl:11d,1go,36
stbfmax:11d,1go,36
stbfmaxl:11d,1go,36
stbfmaxnm:11d,1go,36
stbfmaxnml:11d,1go,36
stbfmin:11d,1go,36
stbfminl:11d,1go,36
stbfminnm:11d,1go,36
stbfminnml:11d,1go,36
stcph:68,6g,3s
stfadd:hw,1gp,36
stfadd:11d,1go,36
stfaddl:hw,1gp,36
stfaddl:11d,1go,36
stfaddl:11e,1gq,36
stfadd:11e,1gq,36
stfmax:hw,1gp,36
stfmax:11d,1go,36
stfmaxl:hw,1gp,36
stfmaxl:11d,1go,36
stfmaxl:11e,1gq,36
stfmaxnm:hw,1gp,36
stfmaxnm:11d,1go,36
stfmaxnml:hw,1gp,36
stfmaxnml:11d,1go,36
stfmaxnml:11e,1gq,36
stfmaxnm:11e,1gq,36
stfmax:11e,1gq,36
stfmin:hw,1gp,36
stfmin:11d,1go,36
stfminl:hw,1gp,36
stfminl:11d,1go,36
stfminl:11e,1gq,36
stfminnm:hw,1gp,36
stfminnm:11d,1go,36
stfminnml:hw,1gp,36
stfminnml:11d,1go,36
stfminnml:11e,1gq,36
stfminnm:11e,1gq,36
stfmin:11e,1gq,36
stgm:8h,lg,6
stgp:nb,9i,6,9i,6 stgp:11f,zt,6
stg:109,11n,6
stgp:11g,100,6
stgp:11g,101,6
stg:109,106,6
stg:10a,lg,6,lg,6 stg:10b,z8,6
stilp:mp,9h,33
stilp:11h,1gr,33
stilp:m6,9i,33
stilp:11i,1gs,33
stl1:103,v1,30
stllrb:m8,z3,38
stllrh:m8,z3,38
stllr:m8,z3,38
stllr:8h,lg,38
stlp:m6,9i,31,9i,31 stlp:m7,z4,31
stlrb:m8,z3,0
stlrh:m8,z3,0
stlr:m8,z3,0
stlr:11j,1gt,33
stlr:8h,lg,0
stlr:11k,1gu,33
stltxr:mp,9h,19
stltxr:11l,1gv,19
stlurb:mb,z3,34,z3,34 stlurb:mc,z7,34
stlurh:mb,z3,34,z3,34 stlurh:mc,z7,34
stlur:mb,z3,34,z3,34 stlur:mc,z7,34
stlur:md,lg,34,lg,34 stlur:me,z8,34
stlur:mf,z9,30,z9,35 stlur:mg,za,30
stlur:mh,zb,30,zb,35 stlur:mi,zc,30
stlur:mj,zd,30,zd,35 stlur:mk,ze,30
stlur:ml,zf,30,zf,35 stlur:mm,zg,30
stlur:mn,zh,30,zh,35 stlur:mo,zi,30
stlxp:11m,1gw,0
stlxp:11n,1gx,0
stlxrb:mp,9h,0
stlxrh:mp,9h,0
stlxr:mp,9h,0
stlxr:11l,1gv,0
stmopa:8a,ld,16
stmopa:8a,8s,16
stnp:n3,zk,1k,zk,1k stnp:n4,zo,1k
stnp:n5,zp,1k,zp,1k stnp:n6,zq,1k
stnp:n7,zl,1k,zl,1k stnp:n8,zr,1k
stnp:n9,9h,0 stnp:na,zs,0
stnp:nb,9i,0 stnp:nc,zt,0
stnt1b:gz,1cz,y
stnt1b:h0,1d0,y,1d0,y stnt1b:h1,1d1,y
stnt1b:h2,1cz,c
stnt1b:h3,1d0,c,1d0,c stnt1b:h4,1d1,c
stnt1b:h5,1d2,y
stnt1b:h6,1d3,y,1d3,y stnt1b:h7,1d4,y
stnt1b:h8,1d5,c
stnt1b:h9,1d6,c,1d6,c stnt1b:ha,1d7,c
stnt1b:hb,1de,2,1de,j stnt1b:hc,1df,2
stnt1b:gy,1cy,2
stnt1b:fk,1cj,2x,1cj,2x stnt1b:fl,1gy,2x
stnt1b:fk,1cn,2x,1cn,2x stnt1b:fl,1gz,2x
stnt1d:he,1dk,y
stnt1d:h0,1dl,y,1dl,y stnt1d:h1,1dm,y
stnt1d:hf,1dk,c
stnt1d:h3,1dl,c,1dl,c stnt1d:h4,1dm,c
stnt1d:hg,1dn,y
stnt1d:h6,1do,y,1do,y stnt1d:h7,1dp,y
stnt1d:hh,1dq,c
stnt1d:h9,1dr,c,1dr,c stnt1d:ha,1ds,c
stnt1d:hb,1d9,2,1d9,j stnt1d:hc,1da,2
stnt1d:hd,1dj,2
stnt1d:fk,1cj,2x,1cj,2x stnt1d:fl,1gy,2x
stnt1h:hp,1dx,y
stnt1h:h0,1dy,y,1dy,y stnt1h:h1,1dz,y
stnt1h:hq,1dx,c
stnt1h:h3,1dy,c,1dy,c stnt1h:h4,1dz,c
stnt1h:hr,1e0,y
stnt1h:h6,1e1,y,1e1,y stnt1h:h7,1e2,y
stnt1h:hs,1e3,c
stnt1h:h9,1e4,c,1e4,c stnt1h:ha,1e5,c
stnt1h:hb,1dc,2,1dc,j stnt1h:hc,1dd,2
stnt1h:ho,1dw,2
stnt1h:fk,1cj,2x,1cj,2x stnt1h:fl,1gy,2x
stnt1h:fk,1cn,2x,1cn,2x stnt1h:fl,1gz,2x
stnt1w:ip,1e7,y
stnt1w:h0,1e8,y,1e8,y stnt1w:h1,1e9,y
stnt1w:iq,1e7,c
stnt1w:h3,1e8,c,1e8,c stnt1w:h4,1e9,c
stnt1w:ir,1ea,y
stnt1w:h6,1eb,y,1eb,y stnt1w:h7,1ec,y
stnt1w:is,1ed,c
stnt1w:h9,1ee,c,1ee,c stnt1w:ha,1ef,c
stnt1w:hb,1dh,2,1dh,j stnt1w:hc,1di,2
stnt1w:i3,1e6,2
stnt1w:fk,1cj,2x,1cj,2x stnt1w:fl,1gy,2x
stnt1w:fk,1cn,2x,1cn,2x stnt1w:fl,1gz,2x
stp:n3,zk,1k,zk,1k stp:n4,zo,1k
stp:nd,zw,1k
stp:nd,zx,1k
stp:n5,zp,1k,zp,1k stp:n6,zq,1k
stp:ne,zy,1k
stp:ne,zz,1k
stp:n7,zl,1k,zl,1k stp:n8,zr,1k
stp:nh,102,1k
stp:nh,103,1k
stp:n9,9h,0 stp:na,zs,0
stp:ni,104,0
stp:ni,105,0
stp:nb,9i,0 stp:nc,zt,0
stp:nj,100,0
stp:nj,101,0
strb:nm,107,0
strb:nm,108,0
strb:nn,109,0 strb:no,10a,0 strb:np,10b,0 strb:nq,10c,0
strb:nr,10d,0 strb:ns,10e,0 strb:nt,10f,0 strb:nu,10g,0 strb:nv,10g,35
strb:mb,z3,0 strb:nw,z7,0
str:nx,10h,1k
str:nx,10i,1k
str:ny,10j,1k str:nz,10k,1k str:o0,10l,1k str:o1,10m,1k
str:o2,10n,1k,10n,1k str:o3,10o,1k str:o4,10p,1k str:o5,10q,1k str:o6,10q,35
str:mf,z9,1k,z9,1k str:o7,za,1k
str:o9,10s,1k
str:o9,10t,1k
str:oa,10u,1k str:ob,10v,1k str:oc,10w,1k str:od,10x,1k
str:oe,10y,1k,10y,1k str:of,10z,1k str:og,110,1k str:oh,111,1k str:oi,111,35
str:mh,zb,1k,zb,1k str:oj,zc,1k
strh:nm,107,0
strh:nm,108,0
strh:ok,109,0 strh:no,10a,0 strh:ol,10b,0 strh:nq,10c,0
strh:nr,10d,0 strh:om,10e,0 strh:nt,10f,0 strh:on,10g,0 strh:oo,10g,35
strh:mb,z3,0 strh:op,z7,0
str:oq,112,1k
str:oq,113,1k
str:or,114,1k str:os,115,1k str:ot,116,1k str:ou,117,1k
str:ov,118,1k,118,1k str:ow,119,1k str:ox,11a,1k str:oy,11b,1k str:oz,11b,35
str:mj,zd,1k,zd,1k str:p0,ze,1k
str:p2,11d,1k
str:p2,11e,1k
str:p3,11f,1k str:p4,11g,1k str:p5,11h,1k str:p6,11i,1k
str:p7,11j,1k,11j,1k str:p8,11k,1k str:p9,11l,1k str:pa,11m,1k str:pb,11m,35
str:ml,zf,1k,zf,1k str:pc,zg,1k
str:q1,11x,1k
str:q1,11y,1k
str:q2,11z,1k str:q3,120,1k str:q4,121,1k str:q5,122,1k
str:q6,123,1k,123,1k str:q7,124,1k str:q8,125,1k str:q9,126,1k str:qa,126,35
str:mn,zh,1k,zh,1k str:qb,zi,1k
str:nm,107,0
str:nm,108,0
str:qc,109,0 str:no,10a,0 str:qd,10b,0 str:nq,10c,0
str:nr,10d,0 str:qe,10e,0 str:nt,10f,0 str:qf,10g,0 str:qg,10g,35
str:mb,z3,0 str:qh,z7,0
str:pd,11n,0
str:pd,106,0
str:qi,11o,0 str:pf,11p,0 str:qj,11q,0 str:ph,11r,0
str:pi,11s,0 str:qk,11t,0 str:pk,11u,0 str:ql,11v,0 str:qm,11v,35
str:md,lg,0 str:qn,z8,0
str:qo,127,2,127,j str:qp,128,2
str:qq,129,c
str:qr,12a,8,12a,8 str:qs,12b,8
str:qt,12c,2,12c,j str:qu,12d,2
stshh:11o,6i,35 stshh:11p,9a,40
sttnp:n5,zp,39,zp,3a sttnp:n6,zq,39
sttnp:nb,9i,19,9i,19 sttnp:nc,zt,19
sttp:n5,zp,39,zp,3a sttp:n6,zq,39
sttp:ne,zy,39
sttp:ne,zz,39
sttp:nb,9i,19,9i,19 sttp:nc,zt,19
sttp:nj,100,19
sttp:nj,101,19
sttrb:mb,z3,0 sttrb:mc,z7,0
sttrh:mb,z3,0 sttrh:mc,z7,0
sttr:mb,z3,0 sttr:mc,z7,0
sttr:md,lg,0 sttr:me,z8,0
sttxr:mp,9h,19
sttxr:11l,1gv,19
sturb:mb,z3,0 sturb:mc,z7,0
stur:mf,z9,1k,z9,1k stur:mg,za,1k
stur:mh,zb,1k,zb,1k stur:mi,zc,1k
sturh:mb,z3,0 sturh:mc,z7,0
stur:mj,zd,1k,zd,1k stur:mk,ze,1k
stur:ml,zf,1k,zf,1k stur:mm,zg,1k
stur:mn,zh,1k,zh,1k stur:mo,zi,1k
stur:mb,z3,0 stur:mc,z7,0
stur:md,lg,0 stur:me,z8,0
stxp:11m,1gw,0
stxp:11n,1gx,0
stxrb:mp,9h,0
stxrh:mp,9h,0
stxr:mp,9h,0
stxr:11l,1gv,0
stz2g:109,11n,6
stz2g:109,106,6
stz2g:10a,lg,6,lg,6 stz2g:10b,z8,6
stzgm:8h,lg,6
stzg:109,11n,6
stzg:109,106,6
stzg:10a,lg,6,lg,6 stzg:10b,z8,6
subg:9,t,6
subhnb:c,w,5
subhnb:c,x,5
subhnb:c,y,5
subhnt:6,w,5
subhnt:6,x,5
subhnt:6,y,5
subhn:d,z,4,10
subhn2:e,11,4,12
subhn:d,13,4,14
subhn2:e,15,4,16
subhn2:e,17,4,18
subhn:d,19,4,1a
subp:11q,s,6
subps:11q,s,6
subpt:g,1c,9 subpt:h,s,9
subp:i,1d,a
subp:i,1e,a
subp:i,1f,a
subp:i,1g,a
subr:51,53,2
subr:52,54,2 subr:53,55,2 subr:51,54,2
subr:52,56,2 subr:53,57,2 subr:51,56,2
subr:52,58,2 subr:53,59,2 subr:51,58,2
subr:i,1d,2
subr:i,1e,2
subr:i,1f,2
subr:i,1g,2
cmp:n,1x,0 cmp:o,1y,0 subs:p,1z,0 subs:q,20,0
cmp:r,21,0 negs:tv,21,0 cmp:s,22,0 negs:tw,22,0 cmp:t,23,0 negs:tx,23,0 cmp:u,0,0 negs:tz,0,0 subs:v,24,0 subs:w,25,0 subs:x,26,0 subs:y,r,0
cmp:z,21,0 cmp:10,0,0 cmp:11,27,0 cmp:12,28,0 cmp:13,29,0 cmp:14,2a,0 cmp:15,2b,0 cmp:16,2c,0 cmp:17,2d,0 cmp:18,2e,0 cmp:19,2f,0 cmp:1a,2g,0 cmp:1b,2h,0 cmp:1c,2i,0 cmp:1d,2j,0 cmp:1e,2k,0 cmp:1f,2l,0 cmp:1g,2m,0 subs:1h,24,0 subs:1i,r,0 subs:1j,2n,0 subs:1k,2o,0 subs:1l,2p,0 subs:1m,2q,0 subs:1n,2r,0 subs:1o,2s,0 subs:1p,2t,0 subs:1q,2u,0 subs:1r,2v,0 subs:1s,2w,0 subs:1t,2x,0 subs:1u,2y,0 subs:1v,2z,0 subs:1w,30,0 subs:1x,31,0 subs:1y,32,0
cmp:1z,33,0 cmp:20,34,0 subs:21,35,0 subs:22,1b,0
cmp:23,36,0 negs:u0,36,0 cmp:24,37,0 negs:u1,37,0 cmp:25,38,0 negs:u2,38,0 cmp:26,1,0 negs:u4,1,0 subs:27,1c,0 subs:28,39,0 subs:29,3a,0 subs:2a,s,0
cmp:2b,3b,0 cmp:2c,3c,0 cmp:2d,3d,0 cmp:2e,3e,0 cmp:2f,3f,0 cmp:2g,3g,0 cmp:2h,3h,0 cmp:2i,3i,0 cmp:2j,3j,0 cmp:2k,3k,0 cmp:2l,3l,0 cmp:2m,3m,0 subs:2n,3n,0 subs:2o,3o,0 subs:2p,3p,0 subs:2q,3q,0 subs:2r,3r,0 subs:2s,3s,0 subs:2t,3t,0 subs:2u,3u,0 subs:2v,3v,0 subs:2w,3w,0 subs:2x,3x,0 subs:2y,3y,0
cmp:2z,36,0 cmp:30,1,0 cmp:31,3z,0 cmp:32,40,0 cmp:33,41,0 cmp:34,42,0 subs:35,1c,0 subs:36,s,0 subs:37,43,0 subs:38,44,0 subs:39,45,0 subs:3a,46,0
sub:3i,1z,0 sub:3j,20,0
neg:tv,21,0 neg:tw,22,0 neg:tx,23,0 neg:tz,0,0 sub:v,24,0 sub:w,25,0 sub:x,26,0 sub:y,r,0
sub:3k,24,0 sub:3l,r,0 sub:3m,24,0 sub:3n,r,0 sub:3o,2n,0 sub:3p,2o,0 sub:3q,2p,0 sub:3r,2q,0 sub:3s,2r,0 sub:3t,2s,0 sub:3u,2t,0 sub:3v,2u,0 sub:3w,2v,0 sub:3x,2w,0 sub:3y,2x,0 sub:3z,2y,0 sub:40,2z,0 sub:41,30,0 sub:42,31,0 sub:43,32,0
sub:46,35,0 sub:47,1b,0
neg:u0,36,0 neg:u1,37,0 neg:u2,38,0 neg:u4,1,0 sub:27,1c,0 sub:28,39,0 sub:29,3a,0 sub:2a,s,0
sub:48,3n,0 sub:49,3o,0 sub:4a,3p,0 sub:4b,3q,0 sub:4c,3r,0 sub:4d,3s,0 sub:4e,3t,0 sub:4f,3u,0 sub:4g,3v,0 sub:4h,3w,0 sub:4i,3x,0 sub:4j,3y,0
sub:4k,1c,0 sub:4l,s,0 sub:4m,1c,0 sub:4n,s,0 sub:4o,43,0 sub:4p,44,0 sub:4q,45,0 sub:4r,46,0
sub:4t,4l,d
sub:4t,4m,c
sub:4u,4n,d
sub:4u,4o,c
sub:4v,4p,d
sub:4v,4q,c
sub:4x,4v,d
sub:4x,4w,c
sub:4y,4x,d sub:4z,4y,d
sub:4y,4z,c sub:4z,50,c
sub:50,51,d
sub:50,52,c
sub:51,53,2
sub:52,54,2 sub:53,55,2 sub:51,54,2
sub:52,56,2 sub:53,57,2 sub:51,56,2
sub:52,58,2 sub:53,59,2 sub:51,58,2
sub:i,1d,2
subpt:i,1e,e
sub:i,1e,2
sub:i,1f,2
sub:i,1g,2
sub:c,1r,2
subpt:c,p,e
sub:c,p,2
sub:c,1s,2
sub:c,q,2
sub:j,1h,4,18
sub:k,5a,4
sub:k,1i,4,10
sub:j,1j,4,1k
sub:k,1n,4,14
sub:j,1o,4,12
sub:j,1p,4,16
sub:k,1q,4,1a
sudot:78,i2,c
sudot:4u,i4,c
sudot:79,i8,c
sudot:4y,ib,c sudot:4z,ic,c
sudot:7a,ie,41
sudot:70,ij,3v,73
sudot:6z,ih,3v,73
sumlall:e2,j4,c
sumlall:e5,j7,c
sumlall:e6,j8,c
sumlall:e8,ja,c
sumlall:e9,jb,c sumlall:ea,jc,c
sumop4a:7t,k9,12
sumop4a:el,1au,3x
sumop4a:7v,kd,12
sumop4a:em,1av,3x
sumop4a:7x,kh,12
sumop4a:en,1aw,3x
sumop4a:7z,kl,12
sumop4a:eo,1ax,3x
sumop4s:7t,k9,12
sumop4s:el,1au,3x
sumop4s:7v,kd,12
sumop4s:em,1av,3x
sumop4s:7x,kh,12
sumop4s:en,1aw,3x
sumop4s:7z,kl,12
sumop4s:eo,1ax,3x
sumopa:ep,1ay,7
sumopa:80,kp,8
sumops:ep,1ay,7
sumops:80,kp,8
sunpkhi:72,195,2
sunpkhi:72,77,2
sunpkhi:72,194,2
sunpklo:72,195,2
sunpklo:72,77,2
sunpklo:72,194,2
sunpk:73,1h0,c
sunpk:73,78,c
sunpk:73,gv,c
sunpk:11r,1h1,c
sunpk:11r,1h2,c
sunpk:11r,1h3,c
suqadd:i,1d,5
suqadd:i,1e,5
suqadd:i,1f,5
suqadd:i,1g,5
suqadd:5c,a,4,b
suqadd:11s,ez,4
suqadd:11t,f0,4
suqadd:wx,c,4
suqadd:11u,1bd,4
suqadd:wx,d,4,e
suqadd:5c,f,4,g
suqadd:wx,h,4,i
suqadd:5c,j,4,k
suqadd:5c,l,4,m
suqadd:wx,n,4,o
sutmopa:8a,ld,16
suvdot:79,i8,c
svc:8k,9b,0
svdot:78,7l,c
svdot:79,i8,c
svdot:ef,19i,d
swpab:m0,z1,18 swpab:m1,9h,18
swpah:m0,z1,18 swpah:m1,9h,18
swpalb:m0,z1,18 swpalb:m1,9h,18
swpalh:m0,z1,18 swpalh:m1,9h,18
swpal:m0,z1,18 swpal:m1,9h,18
swpal:m2,z2,18 swpal:m3,9i,18
swpa:m0,z1,18 swpa:m1,9h,18
swpa:m2,z2,18 swpa:m3,9i,18
swpb:m1,9h,18
swph:m1,9h,18
swplb:m1,9h,18
swplh:m1,9h,18
swpl:m1,9h,18
swpl:m3,9i,18
swpp:mr,9i,37
swppa:mr,9i,37
swppal:mr,9i,37
swppl:mr,9i,37
swptal:m1,9h,19
swptal:m3,9i,19
swpta:m1,9h,19
swpta:m3,9i,19
swptl:m1,9h,19
swptl:m3,9i,19
swpt:m1,9h,19
swpt:m3,9i,19
swp:m1,9h,18
swp:m3,9i,18
sxtb:2,3,2
sxtb:2,4,2
sxtb:2,5,2
sxtb:3,7,3
sxtb:3,8,3
sxtb:3,9,3
sxth:2,3,2
sxth:2,5,2
sxth:3,7,3
sxth:3,9,3
sxtw:2,3,2
sxtw:3,7,3
gicr:11v,az,0 sysl:11w,1h4,0
tlbip:11x,14u,0 tlbip:11y,14u,0 tlbip:11z,14u,3j tlbip:120,14u,0 tlbip:121,14u,3j tlbip:122,14u,3j tlbip:123,14u,3j tlbip:124,14u,0 tlbip:125,14u,0 tlbip:126,14u,0 tlbip:127,14u,0 tlbip:128,14u,3j tlbip:129,14u,3j tlbip:12a,14u,0 tlbip:12b,14u,0 tlbip:12c,14u,0 tlbip:12d,14u,0 tlbip:12e,14u,0 tlbip:12f,14u,0 sysp:12g,1h5,3j
tlbip:12h,14u,0 tlbip:12i,14u,0 tlbip:12j,14u,3j tlbip:12k,14u,0 tlbip:12l,14u,3j tlbip:12m,14u,3j tlbip:12n,14u,3j tlbip:12o,14u,0 tlbip:12p,14u,0 tlbip:12q,14u,0 tlbip:12r,14u,0 tlbip:12s,14u,3j tlbip:12t,14u,3j tlbip:12u,14u,0 tlbip:12v,14u,0 tlbip:12w,14u,0 tlbip:12x,14u,0 tlbip:12y,14u,0 tlbip:12z,14u,0 sysp:130,1h6,3j sysp:131,1h5,3j
tlbi:132,14t,0 tlbi:133,14t,0 tlbi:134,14t,0 tlbi:135,14t,0 tlbi:136,14t,0 tlbi:137,14t,0 tlbi:138,14t,0 tlbi:139,14t,0 tlbi:13a,14t,0 tlbi:13b,14t,0 tlbi:13c,14t,0 tlbi:13d,14t,0 tlbi:13e,14t,0 tlbi:13f,14t,0 tlbi:13g,14t,0 tlbi:13h,14t,0 tlbi:13i,14t,0 tlbi:13j,14t,0 tlbi:13k,14t,0 tlbi:13l,14t,0 tlbi:13m,14t,0 tlbi:13n,14t,0 tlbi:13o,14t,0 tlbi:13p,14t,0 tlbi:13q,14t,0 tlbi:13r,14t,0 tlbi:13s,14t,0 tlbi:13t,14t,0 tlbi:13u,14t,0 tlbi:13v,14t,0 tlbi:13w,14t,0 tlbi:13x,9a,0 tlbi:13y,14t,0 tlbi:13z,9a,0 tlbi:140,14t,0 tlbi:141,9a,0 tlbi:142,14t,0 tlbi:143,14t,0 tlbi:144,9a,0 dc:145,14t,0 tlbi:146,9a,0 tlbi:147,14t,0 dc:148,14t,0 tlbi:149,9a,0 tlbi:14a,14t,0 dc:14b,14t,0 tlbi:14c,9a,0 tlbi:14d,14t,0 dc:14e,14t,0 tlbi:14f,9a,0 tlbi:14g,14t,0 tlbi:14h,9a,0 tlbi:14i,14t,0 dc:14j,14t,0 dc:14k,14t,0 tlbi:14l,9a,0 tlbi:14m,14t,0 gic:14n,14t,0 gic:14o,14t,0 tlbi:14p,9a,0 tlbi:14q,14t,0 dc:14r,14t,0 at:14s,14t,0 at:14t,14t,0 plbi:14u,9a,0 plbi:14v,14t,0 dc:14w,14t,0 gic:14x,14t,0 tlbi:14y,9a,0 tlbi:14z,14t,0 at:150,14t,0 dc:151,14t,0 tlbi:152,14t,0 tlbi:153,9a,0 plbi:154,9a,0 plbi:155,14t,0 gic:156,14t,0 gic:157,14t,0 plbi:158,9a,0 plbi:159,14t,0 tlbi:15a,9a,0 tlbi:15b,14t,0 at:15c,14t,0 dc:15d,14t,0 dc:15e,14t,0 at:15f,14t,0 tlbi:15g,9a,0 plbi:15h,9a,0 tlbi:15i,14t,0 plbi:15j,14t,0 gic:15k,14t,0 at:15l,14t,0 gic:15m,14t,0 plbi:15n,9a,0 plbi:15o,14t,0 tlbi:15p,9a,0 tlbi:15q,14t,0 dc:15r,14t,0 dc:15s,14t,0 at:15t,14t,0 tlbi:15u,14t,0 tlbi:15v,9a,0 plbi:15w,9a,0 plbi:15x,14t,0 gic:15y,14t,0 plbi:15z,14t,0 plbi:160,9a,0 sys:161,1h6,0 tlbi:162,14t,0 dc:163,14t,0 at:164,14t,0 sys:165,1h6,0 plbi:166,14t,0 sys:167,1h6,0 tlbi:168,14t,0 ic:169,9a,0 sys:16a,1h6,0 tlbi:16b,14t,0 gsb:16c,9a,0 sys:16d,1h6,0 sys:16e,1h6,0 tlbi:16f,14t,0 dc:16g,14t,0 sys:16h,1h6,0 gic:16i,9a,0 mlbi:16j,9a,0 mlbi:16k,14t,0 sys:16l,1h6,0 ic:16m,14t,0 sys:16n,1h6,0 cfp:16o,14t,0 dvp:16p,14t,0 cosp:16q,14t,0 cpp:16r,14t,0 sys:16s,1h6,0 tlbi:16t,14t,0 tlbi:16u,14t,0 tlbi:16v,14t,0 tlbi:16w,14t,0 tlbi:16x,14t,0 tlbi:16y,14t,0 tlbi:16z,14t,0 tlbi:170,14t,0 plbi:171,14t,0 tlbi:172,14t,0 plbi:173,14t,0 plbi:174,14t,0 plbi:175,14t,0 tlbi:176,14t,0 tlbi:177,14t,0 plbi:178,14t,0 sys:179,1h7,0
tblq:c,1h8,b
tblq:c,1h9,b
tblq:c,1ha,b
tblq:c,1hb,b
tbl:rn,1hc,5
tbl:rn,1hd,5
tbl:rn,1he,5
tbl:rn,1hf,5
tbl:c,1h8,2
tbl:c,1h9,2
tbl:c,1ha,2
tbl:c,1hb,2
tbl:17a,1hg,4,1hh
tbl:j,1hi,4,1hj
tbl:17b,1hk,4,1hl
tbl:17c,1hm,4,1hn
tbl:17d,1ho,4,1hp
tbl:17e,1hq,4,1hr
tbl:17f,1hs,4,1ht
tbl:17g,1hu,4,1hv
tbnz:17h,9l,0
tbnz:17i,9m,0
tbxq:6,1r,b
tbxq:6,p,b
tbxq:6,1s,b
tbxq:6,q,b
tbx:6,1r,5
tbx:6,p,5
tbx:6,1s,5
tbx:6,q,5
tbx:17j,1hg,4,1hh
tbx:e,1hi,4,1hj
tbx:17k,1hk,4,1hl
tbx:17l,1hm,4,1hn
tbx:17m,1ho,4,1hp
tbx:17n,1hq,4,1hr
tbx:17o,1hs,4,1ht
tbx:17p,1hu,4,1hv
tbz:17h,9l,0
tbz:17i,9m,0
tchangeb:17q,34,42,34,42 tchangeb:17r,1hw,42 tchangeb:17s,9m,35
tchangeb:17t,1,42,1,42 tchangeb:17u,c6,42 tchangeb:17v,1b,35
tchangef:17q,34,42,34,42 tchangef:17r,1hw,42 tchangef:17s,9m,35
tchangef:17t,1,42,1,42 tchangef:17u,c6,42 tchangef:17v,1b,35
tenter:17w,6i,43,6i,43 tenter:17x,1hx,43 tenter:17y,16s,35
texit:ac,6g,43,6g,43 texit:17z,9a,43 texit:xv,6i,35
trcit:5x,65,44
trn1:8l,1hy,2
trn1:8l,1hz,2
trn1:8l,1i0,2
trn1:8l,1i1,2
trn1:c,1r,2
trn1:c,p,2
trn1:c,1s,2
trn1:c,1i2,45
trn1:c,q,2
trn1:j,1h,4,18
trn1:k,1i,4,10
trn1:j,1j,4,1k
trn1:k,1n,4,14
trn1:j,1o,4,12
trn1:j,1p,4,16
trn1:k,1q,4,1a
trn2:8l,1hy,2
trn2:8l,1hz,2
trn2:8l,1i0,2
trn2:8l,1i1,2
trn2:c,1r,2
trn2:c,p,2
trn2:c,1s,2
trn2:c,1i2,45
trn2:c,q,2
trn2:j,1h,4,18
trn2:k,1i,4,10
trn2:j,1j,4,1k
trn2:k,1n,4,14
trn2:j,1o,4,12
trn2:j,1p,4,16
trn2:k,1q,4,1a
tsb:180,9a,46
uabalb:6,15j,5
uabalb:6,if,5
uabalb:6,7s,5
uabalt:6,15j,5
uabalt:6,if,5
uabalt:6,7s,5
uabal:6,if,a
uabal:6,7s,a
uabal:6,15j,a
uabal2:e,io,4,16
uabal:wv,189,4,1k
uabal:wv,j1,4,12
uabal2:e,18a,4,1k
uabal2:e,7u,4,12
uabal:wv,15o,4,16
uaba:6,1r,5
uaba:6,p,5
uaba:6,1s,5
uaba:6,q,5
uaba:e,1h,4,18
uaba:7b,1i,4,10
uaba:7b,1n,4,14
uaba:e,1o,4,12
uaba:e,1p,4,16
uaba:7b,1q,4,1a
uabdlb:c,15j,5
uabdlb:c,if,5
uabdlb:c,7s,5
uabdlt:c,15j,5
uabdlt:c,if,5
uabdlt:c,7s,5
uabdl2:j,io,4,16
uabdl:uv,189,4,1k
uabdl:uv,j1,4,12
uabdl2:j,18a,4,1k
uabdl2:j,7u,4,12
uabdl:uv,15o,4,16
uabd:i,1d,2
uabd:i,1e,2
uabd:i,1f,2
uabd:i,1g,2
uabd:j,1h,4,18
uabd:k,1i,4,10
uabd:k,1n,4,14
uabd:j,1o,4,12
uabd:j,1p,4,16
uabd:k,1q,4,1a
uadalp:ww,gs,5
uadalp:ww,18b,5
uadalp:ww,gr,5
uadalp:5c,76,4,m
uadalp:wx,18c,4,18d
uadalp:wx,18e,4,e
uadalp:5c,gy,4,g
uadalp:5c,gz,4,k
uadalp:wx,18f,4,i
uaddlb:c,15j,5
uaddlb:c,if,5
uaddlb:c,7s,5
uaddlp:4,76,4,m
uaddlp:5,18c,4,18d
uaddlp:5,18e,4,e
uaddlp:4,gy,4,g
uaddlp:4,gz,4,k
uaddlp:5,18f,4,i
uaddlt:c,15j,5
uaddlt:c,if,5
uaddlt:c,7s,5
uaddlv:3e,18g,4,18h
uaddlv:cd,18i,4,18j
uaddlv:l,18k,4,18l
uaddlv:3d,18m,4,18n
uaddlv:3c,18o,4,18p
uaddl2:j,io,4,16
uaddl:uv,189,4,1k
uaddl:uv,j1,4,12
uaddl2:j,18a,4,1k
uaddl2:j,7u,4,12
uaddl:uv,15o,4,16
uaddv:3,18q,2
uaddv:3,5y,2
uaddv:3,18r,2
uaddv:3,18s,2
uaddwb:c,18t,5
uaddwb:c,18u,5
uaddwb:c,18v,5
uaddwt:c,18t,5
uaddwt:c,18u,5
uaddwt:c,18v,5
uaddw2:j,18w,4,16
uaddw:wy,18x,4,1k
uaddw:wy,18y,4,12
uaddw2:j,18z,4,1k
uaddw2:j,190,4,12
uaddw:wy,191,4,16
ubfm:x1,8p,0
ubfm:x2,8q,0
uclamp:74,192,c
uclamp:74,fs,c
uclamp:74,7b,c
uclamp:74,ft,c
uclamp:75,193,c
uclamp:75,fu,c
uclamp:75,7c,c
uclamp:75,fv,c
uclamp:6,1r,3k
uclamp:6,p,3k
uclamp:6,1s,3k
uclamp:6,q,3k
ucvtf:d4,gh,1t
ucvtf:3c,gq,1t
ucvtf:76,7d,1t
ucvtflt:72,77,a
ucvtflt:72,194,a
ucvtflt:72,195,a
ucvtf:cd,gi,1t
ucvtf:x3,196,1k
ucvtf:x4,197,1l
ucvtf:x5,198,1k
ucvtf:x6,199,1k
ucvtf:x7,19a,1l
ucvtf:x8,19b,1k
ucvtf:bk,19c,1k
ucvtf:eu,kt,1l
ucvtf:ev,ku,1k
ucvtf:ex,kx,1k
ucvtf:ey,ky,1l
ucvtf:x9,19d,1k
ucvtf:dk,hg,c
ucvtf:dl,hh,c
ucvtf:2,3,2
ucvtf:2,hx,2
ucvtf:2,h1,2
ucvtf:2,4,2
ucvtf:2,gs,2
ucvtf:2,7g,2
ucvtf:2,5,2
ucvtf:3,7,3
ucvtf:3,hy,3
ucvtf:3,h2,3
ucvtf:3,8,3
ucvtf:3,gu,3
ucvtf:3,7h,3
ucvtf:3,9,3
ucvtf:72,77,a
ucvtf:72,194,a
ucvtf:72,195,a
ucvtf:dm,hk,4
ucvtf:dn,hl,1j
ucvtf:do,hm,4
ucvtf:cb,ez,1j
ucvtf:cc,f0,4
ucvtf:5,c,4
ucvtf:5,d,4,e
ucvtf:4,f,4,g
ucvtf:dp,hn,4,ho
ucvtf:dq,hp,4,hq
ucvtf:5,h,1j,i
ucvtf:4,j,4,k
ucvtf:dr,hr,1j,hs
ucvtf:ds,ht,4,hu
ucvtf:4,l,1j,m
ucvtf:dt,hv,1j,hw
udf:8k,6i,0
udivr:i,1e,2
udivr:i,1g,2
udiv:7,r,0
udiv:8,s,0
udiv:i,1e,2
udiv:i,1g,2
udot:4t,i0,c
udot:4t,19e,d
udot:4t,7k,c
udot:78,i2,c
udot:78,7l,c
udot:ee,19f,d
udot:4u,i4,c
udot:4u,19g,d
udot:4u,7m,c
udot:4x,i6,c
udot:4x,19h,d
udot:4x,7n,c
udot:79,i8,c
udot:79,7o,c
udot:ef,19i,d
udot:4y,ib,c udot:4z,ic,c
udot:4y,19j,d udot:4z,19k,d
udot:4y,7p,c udot:4z,7q,c
udot:7f,id,a
udot:7a,ie,2
udot:eg,19l,2
udot:7a,7r,y
udot:6,if,a
udot:6,ig,2
udot:6,19m,2
udot:6,7s,y
udot:70,ij,3p,73
udot:6z,ih,3p,73
udot:e,in,3p,12
udot:7b,il,3p,10
uhadd:i,1d,5
uhadd:i,1e,5
uhadd:i,1f,5
uhadd:i,1g,5
uhadd:j,1h,4,18
uhadd:k,1i,4,10
uhadd:k,1n,4,14
uhadd:j,1o,4,12
uhadd:j,1p,4,16
uhadd:k,1q,4,1a
uhsubr:i,1d,5
uhsubr:i,1e,5
uhsubr:i,1f,5
uhsubr:i,1g,5
uhsub:i,1d,5
uhsub:i,1e,5
uhsub:i,1f,5
uhsub:i,1g,5
uhsub:j,1h,4,18
uhsub:k,1i,4,10
uhsub:k,1n,4,14
uhsub:j,1o,4,12
uhsub:j,1p,4,16
uhsub:k,1q,4,1a
umull:y8,1ae,0 umaddl:y9,1af,0
umaxp:i,1d,5
umaxp:i,1e,5
umaxp:i,1f,5
umaxp:i,1g,5
umaxp:j,1h,4,18
umaxp:k,1i,4,10
umaxp:k,1n,4,14
umaxp:j,1o,4,12
umaxp:j,1p,4,16
umaxp:k,1q,4,1a
umaxqv:m,1t,b
umaxqv:m,1u,b
umaxqv:m,1v,b
umaxqv:m,1w,b
umaxv:3,5x,2
umaxv:3,5y,2
umaxv:3,5z,2
umaxv:3,60,2
umaxv:3b,47,4,48
umaxv:3c,49,4,4a
umaxv:3d,4b,4,4c
umaxv:3e,4d,4,4e
umaxv:3f,4f,4,4g
umax:181,20,1
umax:7,r,1
umax:182,1b,1
umax:8,s,1
umax:7c,1ag,c
umax:7c,f8,c
umax:7c,7v,c
umax:7c,f9,c
umax:4s,4h,c
umax:4s,4i,c
umax:4s,4j,c
umax:4s,4k,c
umax:7d,1ah,c
umax:7d,fa,c
umax:7d,7w,c
umax:7d,fb,c
umax:4w,4r,c
umax:4w,4s,c
umax:4w,4t,c
umax:4w,4u,c
umax:183,53,2
umax:183,54,2
umax:183,56,2
umax:183,58,2
umax:i,1d,2
umax:i,1e,2
umax:i,1f,2
umax:i,1g,2
umax:j,1h,4,18
umax:k,1i,4,10
umax:k,1n,4,14
umax:j,1o,4,12
umax:j,1p,4,16
umax:k,1q,4,1a
uminp:i,1d,5
uminp:i,1e,5
uminp:i,1f,5
uminp:i,1g,5
uminp:j,1h,4,18
uminp:k,1i,4,10
uminp:k,1n,4,14
uminp:j,1o,4,12
uminp:j,1p,4,16
uminp:k,1q,4,1a
uminqv:m,1t,b
uminqv:m,1u,b
uminqv:m,1v,b
uminqv:m,1w,b
uminv:3,5x,2
uminv:3,5y,2
uminv:3,5z,2
uminv:3,60,2
uminv:3b,47,4,48
uminv:3c,49,4,4a
uminv:3d,4b,4,4c
uminv:3e,4d,4,4e
uminv:3f,4f,4,4g
umin:181,20,1
umin:7,r,1
umin:182,1b,1
umin:8,s,1
umin:7c,1ag,c
umin:7c,f8,c
umin:7c,7v,c
umin:7c,f9,c
umin:4s,4h,c
umin:4s,4i,c
umin:4s,4j,c
umin:4s,4k,c
umin:7d,1ah,c
umin:7d,fa,c
umin:7d,7w,c
umin:7d,fb,c
umin:4w,4r,c
umin:4w,4s,c
umin:4w,4t,c
umin:4w,4u,c
umin:183,53,2
umin:183,54,2
umin:183,56,2
umin:183,58,2
umin:i,1d,2
umin:i,1e,2
umin:i,1f,2
umin:i,1g,2
umin:j,1h,4,18
umin:k,1i,4,10
umin:k,1n,4,14
umin:j,1o,4,12
umin:j,1p,4,16
umin:k,1q,4,1a
umlalb:yc,1ai,5
umlalb:7f,7r,5
umlalb:6,15j,5
umlalb:6,if,5
umlalb:6,7s,5
umlall:e2,j4,c
umlall:yd,1aj,d
umlall:e3,j5,c
umlall:e3,1ak,d
umlall:e4,j6,c
umlall:e4,1al,d
umlall:e5,j7,c
umlall:ye,1am,d
umlall:e6,j8,c
umlall:e6,1an,d
umlall:e7,j9,c
umlall:e7,1ao,d
umlall:e8,ja,c
umlall:yf,1ap,d
umlall:e9,jb,c umlall:ea,jc,c
umlall:e9,1aq,d umlall:ea,1ar,d
umlalt:yc,1ai,5
umlalt:7f,7r,5
umlalt:6,15j,5
umlalt:6,if,5
umlalt:6,7s,5
umlal:7g,7y,c
umlal:7h,7z,c
umlal:7i,80,c
umlal:7j,81,c
umlal:7k,82,c
umlal:7l,83,c
umlal:7m,84,c
umlal:7n,85,c umlal:7o,86,c
umlal2:e,io,4,16
umlal:yg,1as,4,k1
umlal:wv,189,4,1k
umlal:yh,iz,4,k5
umlal:wv,j1,4,12
umlal2:70,1at,4,k1
umlal2:e,18a,4,1k
umlal2:7e,7x,4,k5
umlal2:e,7u,4,12
umlal:wv,15o,4,16
umlslb:yc,1ai,5
umlslb:7f,7r,5
umlslb:6,15j,5
umlslb:6,if,5
umlslb:6,7s,5
umlsll:e2,j4,c
umlsll:yd,1aj,d
umlsll:e3,j5,c
umlsll:e3,1ak,d
umlsll:e4,j6,c
umlsll:e4,1al,d
umlsll:e5,j7,c
umlsll:ye,1am,d
umlsll:e6,j8,c
umlsll:e6,1an,d
umlsll:e7,j9,c
umlsll:e7,1ao,d
umlsll:e8,ja,c
umlsll:yf,1ap,d
umlsll:e9,jb,c umlsll:ea,jc,c
umlsll:e9,1aq,d umlsll:ea,1ar,d
umlslt:yc,1ai,5
umlslt:7f,7r,5
umlslt:6,15j,5
umlslt:6,if,5
umlslt:6,7s,5
umlsl:7g,7y,c
umlsl:7h,7z,c
umlsl:7i,80,c
umlsl:7j,81,c
umlsl:7k,82,c
umlsl:7l,83,c
umlsl:7m,84,c
umlsl:7n,85,c umlsl:7o,86,c
umlsl2:e,io,4,16
umlsl:yg,1as,4,k1
umlsl:wv,189,4,1k
umlsl:yh,iz,4,k5
umlsl:wv,j1,4,12
umlsl2:70,1at,4,k1
umlsl2:e,18a,4,1k
umlsl2:7e,7x,4,k5
umlsl2:e,7u,4,12
umlsl:wv,15o,4,16
ummla:e,in,3v,12
ummla:6,ig,3w
umop4a:7t,k9,12
umop4a:7t,8g,12
umop4a:el,1au,3x
umop4a:7v,kd,12
umop4a:7v,8i,12
umop4a:em,1av,3x
umop4a:7x,kh,12
umop4a:7x,8k,12
umop4a:en,1aw,3x
umop4a:7z,kl,12
umop4a:7z,8m,12
umop4a:eo,1ax,3x
umop4s:7t,k9,12
umop4s:7t,8g,12
umop4s:el,1au,3x
umop4s:7v,kd,12
umop4s:7v,8i,12
umop4s:em,1av,3x
umop4s:7x,kh,12
umop4s:7x,8k,12
umop4s:en,1aw,3x
umop4s:7z,kl,12
umop4s:7z,8m,12
umop4s:eo,1ax,3x
umopa:ep,1ay,7
umopa:80,8n,c
umopa:80,kp,8
umops:ep,1ay,7
umops:80,8n,c
umops:80,kp,8
umov:yi,1az,4,1b0
umov:yj,1az,4,1b0
mov:184,1i3,4,1i4,4 umov:184,1i3,4,1i4
mov:yj,1i3,4,1i4,4 umov:yj,1i3,4,1i4
mov:eq,kr,4,ks,4 umov:eq,kr,4,ks
mov:yl,kr,4,ks,4 umov:yl,kr,4,ks
umov:yn,1b5,4,1b6
umov:yj,1b5,4,1b6
umnegl:y8,1ae,0 umsubl:y9,1af,0
umulh:i,1d,2
umulh:i,1e,2
umulh:i,1f,2
umulh:i,1g,2
umulh:c,1r,5
umulh:c,p,5
umulh:c,1s,5
umulh:c,q,5
umulh:8,s,0
umullb:yp,1ai,5
umullb:86,7r,5
umullb:c,15j,5
umullb:c,if,5
umullb:c,7s,5
umullt:yp,1ai,5
umullt:86,7r,5
umullt:c,15j,5
umullt:c,if,5
umullt:c,7s,5
umull2:j,io,4,16
umull:yq,1as,4,k1
umull:uv,189,4,1k
umull:yr,iz,4,k5
umull:uv,j1,4,12
umull2:f6,1at,4,k1
umull2:j,18a,4,1k
umull2:f7,7x,4,k5
umull2:j,7u,4,12
umull:uv,15o,4,16
uqadd:51,53,2
uqadd:52,54,2 uqadd:53,55,2 uqadd:51,54,2
uqadd:52,56,2 uqadd:53,57,2 uqadd:51,56,2
uqadd:52,58,2 uqadd:53,59,2 uqadd:51,58,2
uqadd:i,1d,5
uqadd:i,1e,5
uqadd:i,1f,5
uqadd:i,1g,5
uqadd:c,1r,2
uqadd:c,p,2
uqadd:c,1s,2
uqadd:c,q,2
uqadd:j,1h,4,18
uqadd:c9,ex,4
uqadd:ca,ey,4
uqadd:k,5a,4
uqadd:yu,1be,4
uqadd:k,1i,4,10
uqadd:j,1j,4,1k
uqadd:k,1n,4,14
uqadd:j,1o,4,12
uqadd:j,1p,4,16
uqadd:k,1q,4,1a
uqcvtn:77,7j,y
uqcvtn:dd,1bf,c
uqcvtn:dd,h6,c
uqcvt:77,7j,c
uqcvt:dd,1bf,c
uqcvt:dd,h6,c
uqdecb:185,c4,2,c4,j uqdecb:186,19w,2,19w,j uqdecb:187,1y,2,1y,j uqdecb:188,1i5,2 uqdecb:189,1i6,2
uqdecb:ad,az,2,az,j uqdecb:ae,65,2,65,j uqdecb:af,34,2,34,j uqdecb:ag,b0,2 uqdecb:ah,b1,2
uqdecd:185,c4,2,c4,j uqdecd:186,19w,2,19w,j uqdecd:187,1y,2,1y,j uqdecd:188,1i5,2 uqdecd:189,1i6,2
uqdecd:ad,az,2,az,j uqdecd:ae,65,2,65,j uqdecd:af,34,2,34,j uqdecd:ag,b0,2 uqdecd:ah,b1,2
uqdecd:ai,c7,2,c7,j uqdecd:aj,c8,2,c8,j uqdecd:ak,c9,2,c9,j uqdecd:al,ca,2 uqdecd:am,cb,2
uqdech:185,c4,2,c4,j uqdech:186,19w,2,19w,j uqdech:187,1y,2,1y,j uqdech:188,1i5,2 uqdech:189,1i6,2
uqdech:ad,az,2,az,j uqdech:ae,65,2,65,j uqdech:af,34,2,34,j uqdech:ag,b0,2 uqdech:ah,b1,2
uqdech:ai,cc,2,cc,j uqdech:aj,cd,2,cd,j uqdech:ak,ce,2,ce,j uqdech:al,cf,2 uqdech:am,cg,2
uqdecp:18a,1i7,2
uqdecp:18a,1i8,2
uqdecp:18a,1i9,2
uqdecp:18a,1ia,2
uqdecp:an,ch,2
uqdecp:an,ci,2
uqdecp:an,cj,2
uqdecp:an,ck,2
uqdecp:ao,cl,2
uqdecp:ao,cm,2
uqdecp:ao,cn,2
uqdecw:185,c4,2,c4,j uqdecw:186,19w,2,19w,j uqdecw:187,1y,2,1y,j uqdecw:188,1i5,2 uqdecw:189,1i6,2
uqdecw:ad,az,2,az,j uqdecw:ae,65,2,65,j uqdecw:af,34,2,34,j uqdecw:ag,b0,2 uqdecw:ah,b1,2
uqdecw:ai,co,2,co,j uqdecw:aj,cp,2,cp,j uqdecw:ak,cq,2,cq,j uqdecw:al,cr,2 uqdecw:am,cs,2
uqincb:185,c4,2,c4,j uqincb:186,19w,2,19w,j uqincb:187,1y,2,1y,j uqincb:188,1i5,2 uqincb:189,1i6,2
uqincb:ad,az,2,az,j uqincb:ae,65,2,65,j uqincb:af,34,2,34,j uqincb:ag,b0,2 uqincb:ah,b1,2
uqincd:185,c4,2,c4,j uqincd:186,19w,2,19w,j uqincd:187,1y,2,1y,j uqincd:188,1i5,2 uqincd:189,1i6,2
uqincd:ad,az,2,az,j uqincd:ae,65,2,65,j uqincd:af,34,2,34,j uqincd:ag,b0,2 uqincd:ah,b1,2
uqincd:ai,c7,2,c7,j uqincd:aj,c8,2,c8,j uqincd:ak,c9,2,c9,j uqincd:al,ca,2 uqincd:am,cb,2
uqinch:185,c4,2,c4,j uqinch:186,19w,2,19w,j uqinch:187,1y,2,1y,j uqinch:188,1i5,2 uqinch:189,1i6,2
uqinch:ad,az,2,az,j uqinch:ae,65,2,65,j uqinch:af,34,2,34,j uqinch:ag,b0,2 uqinch:ah,b1,2
uqinch:ai,cc,2,cc,j uqinch:aj,cd,2,cd,j uqinch:ak,ce,2,ce,j uqinch:al,cf,2 uqinch:am,cg,2
uqincp:18a,1i7,2
uqincp:18a,1i8,2
uqincp:18a,1i9,2
uqincp:18a,1ia,2
uqincp:an,ch,2
uqincp:an,ci,2
uqincp:an,cj,2
uqincp:an,ck,2
uqincp:ao,cl,2
uqincp:ao,cm,2
uqincp:ao,cn,2
uqincw:185,c4,2,c4,j uqincw:186,19w,2,19w,j uqincw:187,1y,2,1y,j uqincw:188,1i5,2 uqincw:189,1i6,2
uqincw:ad,az,2,az,j uqincw:ae,65,2,65,j uqincw:af,34,2,34,j uqincw:ag,b0,2 uqincw:ah,b1,2
uqincw:ai,co,2,co,j uqincw:aj,cp,2,cp,j uqincw:ak,cq,2,cq,j uqincw:al,cr,2 uqincw:am,cs,2
uqrshlr:i,1d,5
uqrshlr:i,1e,5
uqrshlr:i,1f,5
uqrshlr:i,1g,5
uqrshl:i,1d,5
uqrshl:i,1e,5
uqrshl:i,1f,5
uqrshl:i,1g,5
uqrshl:j,1h,4,18
uqrshl:c9,ex,4
uqrshl:ca,ey,4
uqrshl:k,5a,4
uqrshl:yu,1be,4
uqrshl:k,1i,4,10
uqrshl:j,1j,4,1k
uqrshl:k,1n,4,14
uqrshl:j,1o,4,12
uqrshl:j,1p,4,16
uqrshl:k,1q,4,1a
uqrshrnb:62,17y,5
uqrshrnb:64,17z,5
uqrshrnb:65,180,5
uqrshrnt:wm,17y,5
uqrshrnt:wn,17z,5
uqrshrnt:wo,180,5
uqrshrn:zb,1bv,c
uqrshrn:zc,1bw,c
uqrshrn:zd,1bx,a
uqrshrn:ze,1by,y
uqrshrn:zf,1bz,4
uqrshrn:zg,1c0,4
uqrshrn:zh,1c1,4
uqrshrn2:wp,181,4,182
uqrshrn:wq,183,4,ho
uqrshrn:wr,184,4,hs
uqrshrn2:ws,185,4,hu
uqrshrn2:wt,186,4,hw
uqrshrn:wu,187,4,188
uqrshr:ze,1by,c
uqrshr:zb,1bv,c
uqrshr:zc,1bw,c
uqshlr:i,1d,5
uqshlr:i,1e,5
uqshlr:i,1f,5
uqshlr:i,1g,5
uqshl:qv,66,5
uqshl:qw,67,5
uqshl:qx,68,5
uqshl:qy,69,5
uqshl:i,1d,5
uqshl:i,1e,5
uqshl:i,1f,5
uqshl:i,1g,5
uqshl:zi,1c2,4
uqshl:xo,hk,4
uqshl:zj,hl,4
uqshl:zk,hm,4
uqshl:j,1h,4,18
uqshl:bq,1aa,4,182
uqshl:c9,ex,4
uqshl:ca,ey,4
uqshl:k,5a,4
uqshl:yu,1be,4
uqshl:k,1i,4,10
uqshl:xp,hn,4,ho
uqshl:j,1j,4,1k
uqshl:xq,hp,4,hq
uqshl:k,1n,4,14
uqshl:xr,hr,4,hs
uqshl:j,1o,4,12
uqshl:xs,ht,4,hu
uqshl:j,1p,4,16
uqshl:bj,hv,4,hw
uqshl:k,1q,4,1a
uqshl:xt,1ab,4,188
uqshrnb:62,17y,5
uqshrnb:64,17z,5
uqshrnb:65,180,5
uqshrnt:wm,17y,5
uqshrnt:wn,17z,5
uqshrnt:wo,180,5
uqshrn:zd,1bx,a
uqshrn:ze,1by,a
uqshrn:zf,1bz,4
uqshrn:zg,1c0,4
uqshrn:zh,1c1,4
uqshrn2:wp,181,4,182
uqshrn:wq,183,4,ho
uqshrn:wr,184,4,hs
uqshrn2:ws,185,4,hu
uqshrn2:wt,186,4,hw
uqshrn:wu,187,4,188
uqsubr:i,1d,5
uqsubr:i,1e,5
uqsubr:i,1f,5
uqsubr:i,1g,5
uqsub:51,53,2
uqsub:52,54,2 uqsub:53,55,2 uqsub:51,54,2
uqsub:52,56,2 uqsub:53,57,2 uqsub:51,56,2
uqsub:52,58,2 uqsub:53,59,2 uqsub:51,58,2
uqsub:i,1d,5
uqsub:i,1e,5
uqsub:i,1f,5
uqsub:i,1g,5
uqsub:c,1r,2
uqsub:c,p,2
uqsub:c,1s,2
uqsub:c,q,2
uqsub:j,1h,4,18
uqsub:c9,ex,4
uqsub:ca,ey,4
uqsub:k,5a,4
uqsub:yu,1be,4
uqsub:k,1i,4,10
uqsub:j,1j,4,1k
uqsub:k,1n,4,14
uqsub:j,1o,4,12
uqsub:j,1p,4,16
uqsub:k,1q,4,1a
uqxtnb:72,1c3,5
uqxtnb:72,1c4,5
uqxtnb:72,1c5,5
uqxtnt:gg,1c3,5
uqxtnt:gg,1c4,5
uqxtnt:gg,1c5,5
uqxtn2:5c,1c6,4,b
uqxtn:76,7d,4
uqxtn:cd,gi,4
uqxtn:zl,1c7,4
uqxtn:l,h7,4,e
uqxtn:l,7e,4,i
uqxtn2:5c,h8,4,k
uqxtn2:5c,7f,4,m
uqxtn:l,1c8,4,o
urecpe:2,5,5
urecpe:3,9,3
urecpe:5,d,4,e
urecpe:4,j,4,k
urhadd:i,1d,5
urhadd:i,1e,5
urhadd:i,1f,5
urhadd:i,1g,5
urhadd:j,1h,4,18
urhadd:k,1i,4,10
urhadd:k,1n,4,14
urhadd:j,1o,4,12
urhadd:j,1p,4,16
urhadd:k,1q,4,1a
urshlr:i,1d,5
urshlr:i,1e,5
urshlr:i,1f,5
urshlr:i,1g,5
urshl:7c,1ag,c
urshl:7c,f8,c
urshl:7c,7v,c
urshl:7c,f9,c
urshl:4s,4h,c
urshl:4s,4i,c
urshl:4s,4j,c
urshl:4s,4k,c
urshl:7d,1ah,c
urshl:7d,fa,c
urshl:7d,7w,c
urshl:7d,fb,c
urshl:4w,4r,c
urshl:4w,4s,c
urshl:4w,4t,c
urshl:4w,4u,c
urshl:i,1d,5
urshl:i,1e,5
urshl:i,1f,5
urshl:i,1g,5
urshl:j,1h,4,18
urshl:k,5a,4
urshl:k,1i,4,10
urshl:j,1j,4,1k
urshl:k,1n,4,14
urshl:j,1o,4,12
urshl:j,1p,4,16
urshl:k,1q,4,1a
urshr:5y,66,5
urshr:5z,67,5
urshr:60,68,5
urshr:61,69,5
urshr:dm,hk,4
urshr:zs,1aa,4,182
urshr:dp,hn,4,ho
urshr:dq,hp,4,hq
urshr:dr,hr,4,hs
urshr:ds,ht,4,hu
urshr:dt,hv,4,hw
urshr:zt,1ab,4,188
ursqrte:2,5,5
ursqrte:3,9,3
ursqrte:5,d,4,e
ursqrte:4,j,4,k
ursra:wm,53,5
ursra:zm,54,5
ursra:wn,56,5
ursra:wo,58,5
ursra:zn,hk,4
ursra:wp,1aa,4,182
ursra:zo,hn,4,ho
ursra:zp,hp,4,hq
ursra:zq,hr,4,hs
ursra:ws,ht,4,hu
ursra:wt,hv,4,hw
ursra:zr,1ab,4,188
usdot:4t,i0,c
usdot:78,i2,c
usdot:4u,i4,c
usdot:4x,i6,c
usdot:79,i8,c
usdot:4y,ib,c usdot:4z,ic,c
usdot:6,ig,41
usdot:7a,ie,41
usdot:70,ij,3v,73
usdot:6z,ih,3v,73
usdot:e,in,3v,12
usdot:7b,il,3v,10
ushllb:bb,1c9,5
ushllb:az,1ca,5
ushllb:ax,1cb,5
ushllt:bb,1c9,5
ushllt:az,1ca,5
ushllt:ax,1cb,5
ushll2:bq,1cc,4,hw
ushll:zu,1cd,4,hq
ushll:zv,1ce,4,hu
ushll2:xs,1cf,4,hq
ushll2:bj,1cg,4,hu
ushll:zw,1ch,4,hw
ushl:j,1h,4,18
ushl:k,5a,4
ushl:k,1i,4,10
ushl:j,1j,4,1k
ushl:k,1n,4,14
ushl:j,1o,4,12
ushl:j,1p,4,16
ushl:k,1q,4,1a
ushr:dm,hk,4
ushr:zs,1aa,4,182
ushr:dp,hn,4,ho
ushr:dq,hp,4,hq
ushr:dr,hr,4,hs
ushr:ds,ht,4,hu
ushr:dt,hv,4,hw
ushr:zt,1ab,4,188
usmlall:e2,j4,c
usmlall:e3,j5,c
usmlall:e4,j6,c
usmlall:e5,j7,c
usmlall:e6,j8,c
usmlall:e7,j9,c
usmlall:e8,ja,c
usmlall:e9,jb,c usmlall:ea,jc,c
usmmla:e,in,3v,12
usmmla:6,ig,3w
usmop4a:7t,k9,12
usmop4a:el,1au,3x
usmop4a:7v,kd,12
usmop4a:em,1av,3x
usmop4a:7x,kh,12
usmop4a:en,1aw,3x
usmop4a:7z,kl,12
usmop4a:eo,1ax,3x
usmop4s:7t,k9,12
usmop4s:el,1au,3x
usmop4s:7v,kd,12
usmop4s:em,1av,3x
usmop4s:7x,kh,12
usmop4s:en,1aw,3x
usmop4s:7z,kl,12
usmop4s:eo,1ax,3x
usmopa:ep,1ay,7
usmopa:80,kp,8
usmops:ep,1ay,7
usmops:80,kp,8
usqadd:i,1d,5
usqadd:i,1e,5
usqadd:i,1f,5
usqadd:i,1g,5
usqadd:5c,a,4,b
usqadd:11s,ez,4
usqadd:11t,f0,4
usqadd:wx,c,4
usqadd:11u,1bd,4
usqadd:wx,d,4,e
usqadd:5c,f,4,g
usqadd:wx,h,4,i
usqadd:5c,j,4,k
usqadd:5c,l,4,m
usqadd:wx,n,4,o
usra:wm,53,5
usra:zm,54,5
usra:wn,56,5
usra:wo,58,5
usra:zn,hk,4
usra:wp,1aa,4,182
usra:zo,hn,4,ho
usra:zp,hp,4,hq
usra:zq,hr,4,hs
usra:ws,ht,4,hu
usra:wt,hv,4,hw
usra:zr,1ab,4,188
ustmopa:8a,ld,16
usublb:c,15j,5
usublb:c,if,5
usublb:c,7s,5
usublt:c,15j,5
usublt:c,if,5
usublt:c,7s,5
usubl2:j,io,4,16
usubl:uv,189,4,1k
usubl:uv,j1,4,12
usubl2:j,18a,4,1k
usubl2:j,7u,4,12
usubl:uv,15o,4,16
usubwb:c,18t,5
usubwb:c,18u,5
usubwb:c,18v,5
usubwt:c,18t,5
usubwt:c,18u,5
usubwt:c,18v,5
usubw2:j,18w,4,16
usubw:wy,18x,4,1k
usubw:wy,18y,4,12
usubw2:j,18z,4,1k
usubw2:j,190,4,12
usubw:wy,191,4,16
usvdot:79,i8,c
utmopa:8a,ld,16
utmopa:8a,8s,16
uunpkhi:72,195,2
uunpkhi:72,77,2
uunpkhi:72,194,2
uunpklo:72,195,2
uunpklo:72,77,2
uunpklo:72,194,2
uunpk:73,1h0,c
uunpk:73,78,c
uunpk:73,gv,c
uunpk:11r,1h1,c
uunpk:11r,1h2,c
uunpk:11r,1h3,c
uvdot:78,7l,c
uvdot:79,i8,c
uvdot:ef,19i,d
uxtb:2,3,2
uxtb:2,4,2
uxtb:2,5,2
uxtb:3,7,3
uxtb:3,8,3
uxtb:3,9,3
uxth:2,3,2
uxth:2,5,2
uxth:3,7,3
uxth:3,9,3
uxtw:2,3,2
uxtw:3,7,3
uzp1:8l,1hy,2
uzp1:8l,1hz,2
uzp1:8l,1i0,2
uzp1:8l,1i1,2
uzp1:c,1r,2
uzp1:c,p,2
uzp1:c,1s,2
uzp1:c,1i2,45
uzp1:c,q,2
uzp1:j,1h,4,18
uzp1:k,1i,4,10
uzp1:j,1j,4,1k
uzp1:k,1n,4,14
uzp1:j,1o,4,12
uzp1:j,1p,4,16
uzp1:k,1q,4,1a
uzp2:8l,1hy,2
uzp2:8l,1hz,2
uzp2:8l,1i0,2
uzp2:8l,1i1,2
uzp2:c,1r,2
uzp2:c,p,2
uzp2:c,1s,2
uzp2:c,1i2,45
uzp2:c,q,2
uzp2:j,1h,4,18
uzp2:k,1i,4,10
uzp2:j,1j,4,1k
uzp2:k,1n,4,14
uzp2:j,1o,4,12
uzp2:j,1p,4,16
uzp2:k,1q,4,1a
uzpq1:c,1r,b
uzpq1:c,p,b
uzpq1:c,1s,b
uzpq1:c,q,b
uzpq2:c,1r,b
uzpq2:c,p,b
uzpq2:c,1s,b
uzpq2:c,q,b
uzp:uu,192,c
uzp:uu,fs,c
uzp:uu,7b,c
uzp:uu,1ib,c
uzp:uu,ft,c
uzp:dl,1ic,c
uzp:dl,1id,c
uzp:dl,1ie,c
uzp:dl,1if,c
uzp:dl,hh,c
wfet:5x,65,47
wfit:5x,65,47
whilege:18b,1ig,y
whilege:18b,1ih,y
whilege:18b,1ii,y
whilege:18b,1ij,y
whilege:18c,1ik,y
whilege:18c,1il,y
whilege:18c,1im,y
whilege:18c,1in,y
whilege:18d,1io,5
whilege:18d,1ip,5
whilege:18d,1iq,5
whilege:18d,1ir,5
whilege:18e,1is,5
whilege:18e,1it,5
whilege:18e,1iu,5
whilege:18e,1iv,5
whilegt:18b,1ig,y
whilegt:18b,1ih,y
whilegt:18b,1ii,y
whilegt:18b,1ij,y
whilegt:18c,1ik,y
whilegt:18c,1il,y
whilegt:18c,1im,y
whilegt:18c,1in,y
whilegt:18d,1io,5
whilegt:18d,1ip,5
whilegt:18d,1iq,5
whilegt:18d,1ir,5
whilegt:18e,1is,5
whilegt:18e,1it,5
whilegt:18e,1iu,5
whilegt:18e,1iv,5
whilehi:18b,1ig,y
whilehi:18b,1ih,y
whilehi:18b,1ii,y
whilehi:18b,1ij,y
whilehi:18c,1ik,y
whilehi:18c,1il,y
whilehi:18c,1im,y
whilehi:18c,1in,y
whilehi:18d,1io,5
whilehi:18d,1ip,5
whilehi:18d,1iq,5
whilehi:18d,1ir,5
whilehi:18e,1is,5
whilehi:18e,1it,5
whilehi:18e,1iu,5
whilehi:18e,1iv,5
whilehs:18b,1ig,y
whilehs:18b,1ih,y
whilehs:18b,1ii,y
whilehs:18b,1ij,y
whilehs:18c,1ik,y
whilehs:18c,1il,y
whilehs:18c,1im,y
whilehs:18c,1in,y
whilehs:18d,1io,5
whilehs:18d,1ip,5
whilehs:18d,1iq,5
whilehs:18d,1ir,5
whilehs:18e,1is,5
whilehs:18e,1it,5
whilehs:18e,1iu,5
whilehs:18e,1iv,5
whilele:18b,1ig,y
whilele:18b,1ih,y
whilele:18b,1ii,y
whilele:18b,1ij,y
whilele:18c,1ik,y
whilele:18c,1il,y
whilele:18c,1im,y
whilele:18c,1in,y
whilele:18d,1io,2
whilele:18d,1ip,2
whilele:18d,1iq,2
whilele:18d,1ir,2
whilele:18e,1is,2
whilele:18e,1it,2
whilele:18e,1iu,2
whilele:18e,1iv,2
whilelo:18b,1ig,y
whilelo:18b,1ih,y
whilelo:18b,1ii,y
whilelo:18b,1ij,y
whilelo:18c,1ik,y
whilelo:18c,1il,y
whilelo:18c,1im,y
whilelo:18c,1in,y
whilelo:18d,1io,2
whilelo:18d,1ip,2
whilelo:18d,1iq,2
whilelo:18d,1ir,2
whilelo:18e,1is,2
whilelo:18e,1it,2
whilelo:18e,1iu,2
whilelo:18e,1iv,2
whilels:18b,1ig,y
whilels:18b,1ih,y
whilels:18b,1ii,y
whilels:18b,1ij,y
whilels:18c,1ik,y
whilels:18c,1il,y
whilels:18c,1im,y
whilels:18c,1in,y
whilels:18d,1io,2
whilels:18d,1ip,2
whilels:18d,1iq,2
whilels:18d,1ir,2
whilels:18e,1is,2
whilels:18e,1it,2
whilels:18e,1iu,2
whilels:18e,1iv,2
whilelt:18b,1ig,y
whilelt:18b,1ih,y
whilelt:18b,1ii,y
whilelt:18b,1ij,y
whilelt:18c,1ik,y
whilelt:18c,1il,y
whilelt:18c,1im,y
whilelt:18c,1in,y
whilelt:18d,1io,2
whilelt:18d,1ip,2
whilelt:18d,1iq,2
whilelt:18d,1ir,2
whilelt:18e,1is,2
whilelt:18e,1it,2
whilelt:18e,1iu,2
whilelt:18e,1iv,2
whilerw:18e,1is,5
whilerw:18e,1it,5
whilerw:18e,1iu,5
whilerw:18e,1iv,5
whilewr:18e,1is,5
whilewr:18e,1it,5
whilewr:18e,1iu,5
whilewr:18e,1iv,5
wrffr:ui,156,f
xaflag:68,6g,m
xar:18f,1iw,n,1ix
xar:18g,ef,5
xar:18h,l9,5
xar:18i,la,5
xar:18j,lb,5
xpacd:67,65,k
xpaci:67,65,k
xpaclri:68,6g,0,6g,k hint:18k,6h,0
xtn2:5c,1c6,4,b
xtn:l,h7,4,e
xtn:l,7e,4,i
xtn2:5c,h8,4,k
xtn2:5c,7f,4,m
xtn:l,1c8,4,o
zero:18l,1iy,8,1iy,8 zero:18m,1iz,8,1iz,8 zero:18n,1j0,8,1j0,8 zero:18o,1j1,8,1j1,8 zero:18p,1j2,8,1j2,8 zero:18q,1j3,8 zero:18r,1j4,8 zero:18s,1j5,8 zero:18t,1j6,8 zero:18u,1j7,8 zero:18v,1j8,8 zero:18w,1j9,8 zero:18x,1ja,8 zero:ac,1jb,8
zero:18y,1jc,3c
zero:18z,1jc,3c
zero:190,1jd,3c
zero:191,1jd,3c
zero:192,1je,3c
zero:190,1jf,3c
zero:191,1jf,3c
zero:192,1jg,3c
zero:193,1jh,c
zip1:8l,1hy,2
zip1:8l,1hz,2
zip1:8l,1i0,2
zip1:8l,1i1,2
zip1:c,1r,2
zip1:c,p,2
zip1:c,1s,2
zip1:c,1i2,45
zip1:c,q,2
zip1:j,1h,4,18
zip1:k,1i,4,10
zip1:j,1j,4,1k
zip1:k,1n,4,14
zip1:j,1o,4,12
zip1:j,1p,4,16
zip1:k,1q,4,1a
zip2:8l,1hy,2
zip2:8l,1hz,2
zip2:8l,1i0,2
zip2:8l,1i1,2
zip2:c,1r,2
zip2:c,p,2
zip2:c,1s,2
zip2:c,1i2,45
zip2:c,q,2
zip2:j,1h,4,18
zip2:k,1i,4,10
zip2:j,1j,4,1k
zip2:k,1n,4,14
zip2:j,1o,4,12
zip2:j,1p,4,16
zip2:k,1q,4,1a
zipq1:c,1r,b
zipq1:c,p,b
zipq1:c,1s,b
zipq1:c,q,b
zipq2:c,1r,b
zipq2:c,p,b
zipq2:c,1s,b
zipq2:c,q,b
zip:uu,192,c
zip:uu,fs,c
zip:uu,7b,c
zip:uu,1ib,c
zip:uu,ft,c
zip:dl,1ic,c
zip:dl,1id,c
zip:dl,1ie,c
zip:dl,1if,c
zip:dl,hh,c`;
export const TEMPLATE_TAILS: string = `	wN, wN
	xN, xN
	zN.b, pN/m, zN.b
	zN.d, pN/m, zN.d
	zN.h, pN/m, zN.h
	zN.s, pN/m, zN.s
	zN.b, pN/z, zN.b
	zN.d, pN/z, zN.d
	zN.h, pN/z, zN.h
	zN.s, pN/z, zN.s
	vN.16b, vN.16b
.16b	vN, vN
	dN, dN
	vN.2s, vN.2s
.2s	vN, vN
	vN.2d, vN.2d
.2d	vN, vN
	vN.4h, vN.4h
.4h	vN, vN
	vN.4s, vN.4s
.4s	vN, vN
	vN.8h, vN.8h
.8h	vN, vN
	vN.8b, vN.8b
.8b	vN, vN
	zN.d, zN.d, zN.d
	zN.s, zN.s, zN.s
	wN, wN, wN
	xN, xN, xN
	xN, xN, #H, #H
	zaN.d, pN/m, pN/m, zN.d
	zaN.s, pN/m, pN/m, zN.s
	zN.b, zN.h, zN.h
	zN.h, zN.s, zN.s
	zN.s, zN.d, zN.d
	vN.2s, vN.2d, vN.2d
.2s	vN, vN, vN
	vN.4s, vN.2d, vN.2d
.4s	vN, vN, vN
	vN.4h, vN.4s, vN.4s
.4h	vN, vN, vN
	vN.8h, vN.4s, vN.4s
.8h	vN, vN, vN
	vN.16b, vN.8h, vN.8h
.16b	vN, vN, vN
	vN.8b, vN.8h, vN.8h
.8b	vN, vN, vN
	xN, xN, #H
	xN, xN, xN, lsl #I
	zN.b, pN/m, zN.b, zN.b
	zN.d, pN/m, zN.d, zN.d
	zN.h, pN/m, zN.h, zN.h
	zN.s, pN/m, zN.s, zN.s
	vN.16b, vN.16b, vN.16b
	vN.2s, vN.2s, vN.2s
	vN.2d, vN.2d, vN.2d
.2d	vN, vN, vN
	dN, vN.2d
.2d	dN, vN
	vN.4h, vN.4h, vN.4h
	vN.4s, vN.4s, vN.4s
	vN.8h, vN.8h, vN.8h
	vN.8b, vN.8b, vN.8b
	zN.b, zN.b, zN.b
	zN.h, zN.h, zN.h
	vN.16b, pN, zN.b
	vN.2d, pN, zN.d
	vN.8h, pN, zN.h
	vN.4s, pN, zN.s
	wN, #H, lsl #I
	wN, #H
	wN, wN, #H, lsl #I
	wN, wN, #H
	wN, wN, lsl #I
	wN, wN, lsr #I
	wN, wN, asr #I
	wN, wN, wN, lsl #I
	wN, wN, wN, lsr #I
	wN, wN, wN, asr #I
	wN, wN, uxtb #I
	wN, wN, uxth
	wN, wN, uxth #I
	wN, wN, uxtw
	wN, wN, uxtw #I
	wN, wN, uxtx
	wN, wN, uxtx #I
	wN, wN, sxtb
	wN, wN, sxtb #I
	wN, wN, sxth
	wN, wN, sxth #I
	wN, wN, sxtw
	wN, wN, sxtw #I
	wN, wN, sxtx
	wN, wN, sxtx #I
	wN, wN, uxtb
	wN, wN, wN, uxtb #I
	wN, wN, wN, uxth
	wN, wN, wN, uxth #I
	wN, wN, wN, uxtw
	wN, wN, wN, uxtw #I
	wN, wN, wN, uxtx
	wN, wN, wN, uxtx #I
	wN, wN, wN, sxtb
	wN, wN, wN, sxtb #I
	wN, wN, wN, sxth
	wN, wN, wN, sxth #I
	wN, wN, wN, sxtw
	wN, wN, wN, sxtw #I
	wN, wN, wN, sxtx
	wN, wN, wN, sxtx #I
	wN, wN, wN, uxtb
	xN, #H, lsl #I
	xN, #H
	xN, xN, #H, lsl #I
	xN, xN, lsl #I
	xN, xN, lsr #I
	xN, xN, asr #I
	xN, xN, xN, lsr #I
	xN, xN, xN, asr #I
	xN, wN, uxtb #I
	xN, wN, uxth
	xN, wN, uxth #I
	xN, wN, uxtw
	xN, wN, uxtw #I
	xN, wN, sxtb
	xN, wN, sxtb #I
	xN, wN, sxth
	xN, wN, sxth #I
	xN, wN, sxtw
	xN, wN, sxtw #I
	xN, wN, uxtb
	xN, xN, wN, uxtb #I
	xN, xN, wN, uxth
	xN, xN, wN, uxth #I
	xN, xN, wN, uxtw
	xN, xN, wN, uxtw #I
	xN, xN, wN, sxtb
	xN, xN, wN, sxtb #I
	xN, xN, wN, sxth
	xN, xN, wN, sxth #I
	xN, xN, wN, sxtw
	xN, xN, wN, sxtw #I
	xN, xN, wN, uxtb
	xN, xN, uxtx #I
	xN, xN, sxtx
	xN, xN, sxtx #I
	xN, xN, uxtx
	xN, xN, xN, uxtx #I
	xN, xN, xN, sxtx
	xN, xN, xN, sxtx #I
	xN, xN, xN, uxtx
	bN, vN.16b
.16b	bN, vN
	hN, vN.4h
.4h	hN, vN
	sN, vN.4s
.4s	sN, vN
	hN, vN.8h
.8h	hN, vN
	bN, vN.8b
.8b	bN, vN
	{ zN.b, zN.b }, { zN.b, zN.b }, zN.b
	{ zN.d, zN.d }, { zN.d, zN.d }, zN.d
	{ zN.h, zN.h }, { zN.h, zN.h }, zN.h
	{ zN.s, zN.s }, { zN.s, zN.s }, zN.s
	za.d[wN, I, vgx2], { zN.d, zN.d }, { zN.d, zN.d }
	za.s[wN, I, vgx2], { zN.s, zN.s }, { zN.s, zN.s }
	za.d[wN, I, vgx2], { zN.d, zN.d }, zN.d
	za.s[wN, I, vgx2], { zN.s, zN.s }, zN.s
	za.d[wN, I, vgx2], { zN.d, zN.d }
	za.s[wN, I, vgx2], { zN.s, zN.s }
	{ zN.b - zN.b }, { zN.b - zN.b }, zN.b
	{ zN.d - zN.d }, { zN.d - zN.d }, zN.d
	{ zN.h - zN.h }, { zN.h - zN.h }, zN.h
	{ zN.s - zN.s }, { zN.s - zN.s }, zN.s
	za.d[wN, I, vgx4], { zN.d - zN.d }, { zN.d - zN.d }
	za.s[wN, I, vgx4], { zN.s - zN.s }, { zN.s - zN.s }
	za.d[wN, I, vgx4], { zN.d, zN.d, zN.d, zN.d }, zN.d
	za.d[wN, I, vgx4], { zN.d - zN.d }, zN.d
	za.s[wN, I, vgx4], { zN.s, zN.s, zN.s, zN.s }, zN.s
	za.s[wN, I, vgx4], { zN.s - zN.s }, zN.s
	za.d[wN, I, vgx4], { zN.d - zN.d }
	za.s[wN, I, vgx4], { zN.s - zN.s }
	zN.b, zN.b, #H
	zN.d, zN.d, #H
	zN.d, zN.d, #H, lsl #I
	zN.h, zN.h, #H
	zN.h, zN.h, #H, lsl #I
	zN.s, zN.s, #H
	zN.s, zN.s, #H, lsl #I
	dN, dN, dN
	xN, #I
	zN.d, [zN.d, zN.d]
	zN.d, [zN.d, zN.d, lsl #I]
	zN.s, [zN.s, zN.s]
	zN.s, [zN.s, zN.s, lsl #I]
	zN.d, [zN.d, zN.d, sxtw]
	zN.d, [zN.d, zN.d, sxtw #I]
	zN.d, [zN.d, zN.d, uxtw]
	zN.d, [zN.d, zN.d, uxtw #I]
	{ zN.b, zN.b }, { zN.b, zN.b }, zN.q[I]
	{ zN.b - zN.b }, { zN.b - zN.b }, zN.q[I]
	zN.b, zN.b
	wN, #X
	wN, wN, #X
	wN, wN, ror #I
	wN, wN, wN, ror #I
	xN, #X
	xN, xN, #X
	xN, xN, ror #I
	xN, xN, xN, ror #I
	pN.b, pN/z, pN.b
	pN.b, pN/z, pN.b, pN.b
	bN, pN, zN.b
	dN, pN, zN.d
	hN, pN, zN.h
	sN, pN, zN.s
	zN.b, zN.b, #X
	zN.h, zN.h, #X
	zN.s, zN.s, #X
	zN.d, zN.d, #X
	xN
	zN.b, pN/m, zN.b, #H
	zN.d, pN/m, zN.d, #H
	zN.h, pN/m, zN.h, #H
	zN.s, pN/m, zN.s, #H
	zN.b, pN/m, zN.b, zN.d
	zN.h, pN/m, zN.h, zN.d
	zN.s, pN/m, zN.s, zN.d
	zN.b, zN.b, zN.d
	zN.h, zN.h, zN.d
	zN.s, zN.s, zN.d

	#I
	#H
	vN.16b, vN.16b, vN.16b, vN.16b
.16b	vN, vN, vN, vN
	zN.d, zN.d, zN.d, zN.d
.ne	#H
.hs	#H
.lo	#H
.mi	#H
.pl	#H
.vs	#H
.vc	#H
.hi	#H
.ls	#H
.ge	#H
.lt	#H
.gt	#H
.le	#H
.al	#H
.nv	#H
.eq	#H
	vN.2s, vN.4h, vN.2h[I]
	vN, vN, vN[I]
	vN.4s, vN.8h, vN.2h[I]
	vN.8h, vN.8b
	vN.8h, vN.16b
	zN.h, zN.b
	{ zN.h, zN.h }, zN.b
	za.h[wN, I, vgx2], { zN.h, zN.h }
	za.h[wN, I, vgx4], { zN.h - zN.h }
	{ zN.h, zN.h }, zN.h, zN.h
	{ zN.h - zN.h }, zN.h, zN.h
	hN, sN
	vN.4h, vN.4s
	vN.8h, vN.4s
	zN.h, pN/m, zN.s
	zN.h, pN/z, zN.s
	zN.b, { zN.h, zN.h }
	zN.h, { zN.s, zN.s }
	za.s[wN, I, vgx2], { zN.h, zN.h }, { zN.h, zN.h }
	za.s[wN, I, vgx2], { zN.h, zN.h }, zN.h[I]
	za.s[wN, I, vgx2], { zN.h, zN.h }, zN.h
	za.s[wN, I, vgx4], { zN.h - zN.h }, { zN.h - zN.h }
	za.s[wN, I, vgx4], { zN.h - zN.h }, zN.h[I]
	za.s[wN, I, vgx4], { zN.h, zN.h, zN.h, zN.h }, zN.h
	za.s[wN, I, vgx4], { zN.h - zN.h }, zN.h
	zN.s, zN.h, zN.h[I]
	zN.s, zN.h, zN.h
	vN.2s, vN.4h, vN.4h
	vN.4s, vN.8h, vN.8h
	{ zN.h, zN.h }, { zN.h, zN.h }, { zN.h, zN.h }
	{ zN.h - zN.h }, { zN.h - zN.h }, { zN.h - zN.h }
	vN.4s, vN.8h, vN.h[I]
	za.s[wN, H:H], zN.h, zN.h[I]
	za.s[wN, H:H], zN.h, zN.h
	za.s[wN, H:H, vgx2], { zN.h, zN.h }, { zN.h, zN.h }
	za.s[wN, H:H, vgx2], { zN.h, zN.h }, zN.h[I]
	za.s[wN, H:H, vgx2], { zN.h, zN.h }, zN.h
	za.s[wN, H:H, vgx4], { zN.h - zN.h }, { zN.h - zN.h }
	za.s[wN, H:H, vgx4], { zN.h - zN.h }, zN.h[I]
	za.s[wN, H:H, vgx4], { zN.h, zN.h, zN.h, zN.h }, zN.h
	za.s[wN, H:H, vgx4], { zN.h - zN.h }, zN.h
	za.h[wN, I, vgx2], { zN.h, zN.h }, { zN.h, zN.h }
	za.h[wN, I, vgx2], { zN.h, zN.h }, zN.h
	za.h[wN, I, vgx2], { zN.h, zN.h }, zN.h[I]
	za.h[wN, I, vgx4], { zN.h - zN.h }, { zN.h - zN.h }
	za.h[wN, I, vgx4], { zN.h, zN.h, zN.h, zN.h }, zN.h
	za.h[wN, I, vgx4], { zN.h - zN.h }, zN.h
	za.h[wN, I, vgx4], { zN.h - zN.h }, zN.h[I]
	zN.h, zN.h, zN.h[I]
	zaN.h, { zN.h, zN.h }, { zN.h, zN.h }
	zaN.s, { zN.h, zN.h }, { zN.h, zN.h }
	zaN.h, { zN.h, zN.h }, zN.h
	zaN.s, { zN.h, zN.h }, zN.h
	zaN.h, zN.h, { zN.h, zN.h }
	zaN.s, zN.h, { zN.h, zN.h }
	zaN.h, zN.h, zN.h
	zaN.s, zN.h, zN.h
	zaN.s, pN/m, pN/m, zN.h, zN.h
	zaN.h, pN/m, pN/m, zN.h, zN.h
	wN, wN, #I, #I
	xN, xN, #I, #I
	zaN.h, { zN.h, zN.h }, zN.h, zN[I]
	zaN.s, { zN.h, zN.h }, zN.h, zN[I]
	vN.2s, #H, lsl #I
.2s	vN, #H, lsl #I
	vN.2s, #H
.2s	vN, #H
	vN.4h, #H, lsl #I
.4h	vN, #H, lsl #I
	vN.4h, #H
.4h	vN, #H
	vN.4s, #H, lsl #I
.4s	vN, #H, lsl #I
	vN.4s, #H
.4s	vN, #H
	vN.8h, #H, lsl #I
.8h	vN, #H, lsl #I
	vN.8h, #H
.8h	vN, #H
	zaN.s, pN/m, pN/m, zN.s, zN.s
	I
	#X
	pN.b, pN/m, pN.b
	zN.b, zN.b, zN.b, #I
	zN.d, zN.d, zN.d, #I
	zN.h, zN.h, zN.h, #I
	zN.s, zN.s, zN.s, #I
	wN, wN, [xN]
	xN, xN, [xN]
	xN, xN, xN, xN, [xN]
	wN, wN, wN, wN, [xN]
	wN, #H, #H
	xN, #H, #H
	wN, #H, #H, I
	wN, wN, #H, I
	xN, #H, #H, I
	xN, xN, #H, I
	zN.d, zN.h, zN.h[I], #I
	zN.s, zN.b, zN.b[I], #I
	zN.d, zN.h, zN.h, #I
	zN.s, zN.b, zN.b, #I
	wN, pN, wN, zN.b
	xN, pN, xN, zN.d
	wN, pN, wN, zN.h
	wN, pN, wN, zN.s
	bN, pN, bN, zN.b
	dN, pN, dN, zN.d
	hN, pN, hN, zN.h
	sN, pN, sN, zN.s
	zN.b, pN, zN.b, zN.b
	zN.d, pN, zN.d, zN.d
	zN.h, pN, zN.h, zN.h
	zN.s, pN, zN.s, zN.s
	vN.16b, vN.16b, #I
.16b	vN, vN, #I
	dN, dN, #I
	vN.2s, vN.2s, #I
.2s	vN, vN, #I
	vN.2d, vN.2d, #I
.2d	vN, vN, #I
	vN.4h, vN.4h, #I
.4h	vN, vN, #I
	vN.4s, vN.4s, #I
.4s	vN, vN, #I
	vN.8h, vN.8h, #I
.8h	vN, vN, #I
	vN.8b, vN.8b, #I
.8b	vN, vN, #I
	zN.h, zN.h, zN.h[I], #I
	zN.s, zN.s, zN.s[I], #I
	pN.b, pN/z, zN.b, #H
	pN.d, pN/z, zN.d, #H
	pN.h, pN/z, zN.h, #H
	pN.s, pN/z, zN.s, #H
	pN.b, pN/z, zN.b, zN.b
	pN.d, pN/z, zN.d, zN.d
	pN.h, pN/z, zN.h, zN.h
	pN.s, pN/z, zN.s, zN.s
	pN.b, pN/z, zN.b, zN.d
	pN.h, pN/z, zN.h, zN.d
	pN.s, pN/z, zN.s, zN.d
	xN, I
	xN, I, mul #H
	xN, #H, mul #H
	xN, pnN.b, I
	xN, pnN.d, I
	xN, pnN.h, I
	xN, pnN.s, I
	xN, pN, pN.b
	xN, pN, pN.d
	xN, pN, pN.h
	xN, pN, pN.s
	zN.b, pN, zN.b
	zN.d, pN, zN.d
	zN.h, pN, zN.h
	zN.s, pN, zN.s
	[xN]!, [xN]!, xN!
	zN.b, pN/m, #H
	zN.d, pN/m, #H
	zN.d, pN/m, #H, lsl #I
	zN.h, pN/m, #H
	zN.h, pN/m, #H, lsl #I
	zN.s, pN/m, #H
	zN.s, pN/m, #H, lsl #I
	zN.b, pN/m, wN
	zN.d, pN/m, xN
	zN.h, pN/m, wN
	zN.s, pN/m, wN
	zN.b, pN/m, bN
	zN.d, pN/m, dN
	zN.h, pN/m, hN
	zN.s, pN/m, sN
	zN.b, pN/z, #H
	zN.d, pN/z, #H
	zN.d, pN/z, #H, lsl #I
	zN.h, pN/z, #H
	zN.h, pN/z, #H, lsl #I
	zN.s, pN/z, #H
	zN.s, pN/z, #H, lsl #I
	wN, wN, xN
	wN, wN, wN, I
	xN, xN, xN, I
	wN, I
	wN, wN, I
	xN, xN, I
	zN.d, I
	zN.d
	zN.d, #H
	zN.d, I, mul #H
	zN.d, #H, mul #H
	zN.h, I
	zN.h
	zN.h, #H
	zN.h, I, mul #H
	zN.h, #H, mul #H
	xN, pN.b
	xN, pN.d
	xN, pN.h
	xN, pN.s
	zN.d, pN.d
	zN.h, pN.h
	zN.s, pN.s
	zN.s, I
	zN.s
	zN.s, #H
	zN.s, I, mul #H
	zN.s, #H, mul #H
	zN.b, #X
	zN.h, #X
	zN.s, #X
	zN.d, #X
	zN.b, zN.b[I]
	zN.d, zN.d[I]
	zN.h, zN.h[I]
	zN.s, zN.s[I]
	zN.b, #H
	zN.d, #H, lsl #I
	zN.h, #H, lsl #I
	zN.s, #H, lsl #I
	zN.b, wN
	zN.d, xN
	zN.h, wN
	zN.s, wN
	zN.b, bN
	zN.d, dN
	zN.h, hN
	zN.q, zN.q[I]
	zN.q, qN
	zN.s, sN
	hN, vN.h[I]
	hN, vN[I]
	sN, vN.s[I]
	sN, vN[I]
	dN, vN.d[I]
	dN, vN[I]
	bN, vN.b[I]
	bN, vN[I]
	vN.16b, wN
.16b	vN, wN
	vN.16b, vN.b[I]
.16b	vN, vN[I]
	vN.2s, wN
.2s	vN, wN
	vN.2s, vN.s[I]
.2s	vN, vN[I]
	vN.2d, xN
.2d	vN, xN
	vN.2d, vN.d[I]
.2d	vN, vN[I]
	vN.4h, wN
.4h	vN, wN
	vN.4h, vN.h[I]
.4h	vN, vN[I]
	vN.4s, wN
.4s	vN, wN
	vN.4s, vN.s[I]
.4s	vN, vN[I]
	vN.8h, wN
.8h	vN, wN
	vN.8h, vN.h[I]
.8h	vN, vN[I]
	vN.8b, wN
.8b	vN, wN
	vN.8b, vN.b[I]
.8b	vN, vN[I]
	zN.b, zN.b, zN.b, #H
	zN.b, pN/m, zaNh.b[wN, I]
	zN.d, pN/m, zaNh.d[wN, I]
	zN.h, pN/m, zaNh.h[wN, I]
	zN.q, pN/m, zaNh.q[wN, I]
	zN.s, pN/m, zaNh.s[wN, I]
	zN.b, pN/m, zaNv.b[wN, I]
	zN.d, pN/m, zaNv.d[wN, I]
	zN.h, pN/m, zaNv.h[wN, I]
	zN.q, pN/m, zaNv.q[wN, I]
	zN.s, pN/m, zaNv.s[wN, I]
	wN, wN, wN, #H
	xN, xN, xN, #H
	zN.b, { zN.b, zN.b }, #H
	vN.16b, vN.16b, vN.16b, #H
.16b	vN, vN, vN, #H
	vN.8b, vN.8b, vN.8b, #H
.8b	vN, vN, vN, #H
	hN, hN, hN
	sN, sN, sN
	hN, hN
	sN, sN
	hN, vN.2h
.2h	hN, vN
	sN, vN.2s
.2s	sN, vN
	zN.d, pN/m, zN.d, #I
	zN.h, pN/m, zN.h, #I
	zN.s, pN/m, zN.s, #I
	{ zN.d, zN.d }, { zN.d, zN.d }, { zN.d, zN.d }
	{ zN.s, zN.s }, { zN.s, zN.s }, { zN.s, zN.s }
	{ zN.d - zN.d }, { zN.d - zN.d }, { zN.d - zN.d }
	{ zN.s - zN.s }, { zN.s - zN.s }, { zN.s - zN.s }
	zN.d, pN/m, zN.d, zN.d, #I
	zN.h, pN/m, zN.h, zN.h, #I
	zN.s, pN/m, zN.s, zN.s, #I
	vN.2s, vN.2s, vN.2s, #I
.2s	vN, vN, vN, #I
	vN.2d, vN.2d, vN.2d, #I
.2d	vN, vN, vN, #I
	vN.4h, vN.4h, vN.4h, #I
.4h	vN, vN, vN, #I
	vN.4s, vN.4s, vN.4s, #I
.4s	vN, vN, vN, #I
	vN.8h, vN.8h, vN.8h, #I
.8h	vN, vN, vN, #I
	dN, dN, #H, I
	hN, hN, #H, I
	sN, sN, #H, I
	{ zN.d, zN.d }, zN.d, zN.d
	{ zN.s, zN.s }, zN.s, zN.s
	{ zN.d - zN.d }, zN.d, zN.d
	{ zN.s - zN.s }, zN.s, zN.s
	pN.d, pN/z, zN.d, #I
	pN.h, pN/z, zN.h, #I
	pN.s, pN/z, zN.s, #I
	hN, hN, #I
	sN, sN, #I
	vN.4h, vN.4h, vN.h[I], #I
.4h	vN, vN, vN[I], #I
	vN.4s, vN.4s, vN.s[I], #I
.4s	vN, vN, vN[I], #I
	vN.8h, vN.8h, vN.h[I], #I
.8h	vN, vN, vN[I], #I
	dN, #I
	hN, #I
	sN, #I
	zN.d, pN/m, #I
	zN.h, pN/m, #I
	zN.s, pN/m, #I
	dN, dN, dN, I
	hN, hN, hN, I
	sN, sN, sN, I
	dN, hN
	dN, sN
	sN, dN
	sN, hN
	wN, dN
	wN, hN
	wN, sN
	xN, dN
	xN, hN
	xN, sN
	hN, dN
	zN.s, pN/m, zN.h
	zN.d, pN/m, zN.s
	zN.s, pN/z, zN.h
	zN.d, pN/z, zN.s
	{ zN.s, zN.s }, zN.h
	vN.2d, vN.2s
	vN.4s, vN.4h
	vN.2d, vN.4s
	vN.4s, vN.8h
	zN.b, { zN.s, zN.s }
	zN.s, pN/m, zN.d
	zN.s, pN/z, zN.d
	vN.8b, vN.4h, vN.4h
	vN.16b, vN.4s, vN.4s
	vN.8b, vN.4s, vN.4s
	zN.b, { zN.s - zN.s }
	vN.2s, vN.2d
	vN.4s, vN.2d
	zN.s, { zN.d, zN.d }
	wN, dN, #H
	wN, hN, #H
	wN, sN, #H
	xN, dN, #H
	xN, hN, #H
	xN, sN, #H
	{ zN.s, zN.s }, { zN.s, zN.s }
	{ zN.s - zN.s }, { zN.s - zN.s }
	zN.d, pN/m, zN.h
	zN.d, pN/z, zN.h
	dN, dN, #H
	hN, hN, #H
	sN, sN, #H
	vN.2s, vN.2s, #H
.2s	vN, vN, #H
	vN.2d, vN.2d, #H
.2d	vN, vN, #H
	vN.4h, vN.4h, #H
.4h	vN, vN, #H
	vN.4s, vN.4s, #H
.4s	vN, vN, #H
	vN.8h, vN.8h, #H
.8h	vN, vN, #H
	zN.h, pN/m, zN.d
	zN.h, pN/z, zN.d
	za.h[wN, I, vgx2], { zN.b, zN.b }, { zN.b, zN.b }
	za.s[wN, I, vgx2], { zN.b, zN.b }, { zN.b, zN.b }
	za.h[wN, I, vgx2], { zN.b, zN.b }, zN.b[I]
	za.s[wN, I, vgx2], { zN.b, zN.b }, zN.b[I]
	za.h[wN, I, vgx2], { zN.b, zN.b }, zN.b
	za.s[wN, I, vgx2], { zN.b, zN.b }, zN.b
	za.h[wN, I, vgx4], { zN.b - zN.b }, { zN.b - zN.b }
	za.s[wN, I, vgx4], { zN.b - zN.b }, { zN.b - zN.b }
	za.h[wN, I, vgx4], { zN.b - zN.b }, zN.b[I]
	za.s[wN, I, vgx4], { zN.b - zN.b }, zN.b[I]
	za.h[wN, I, vgx4], { zN.b, zN.b, zN.b, zN.b }, zN.b
	za.h[wN, I, vgx4], { zN.b - zN.b }, zN.b
	za.s[wN, I, vgx4], { zN.b, zN.b, zN.b, zN.b }, zN.b
	za.s[wN, I, vgx4], { zN.b - zN.b }, zN.b
	zN.h, zN.b, zN.b[I]
	zN.s, zN.b, zN.b[I]
	zN.h, zN.b, zN.b
	zN.s, zN.b, zN.b
	vN.2s, vN.8b, vN.4b[I]
	vN.4h, vN.8b, vN.2b[I]
	vN.4s, vN.16b, vN.4b[I]
	vN.8h, vN.16b, vN.2b[I]
	vN.2s, vN.8b, vN.8b
	vN.4h, vN.8b, vN.8b
	vN.4s, vN.16b, vN.16b
	vN.8h, vN.16b, vN.16b
	zN.d, #I
	zN.h, #I
	zN.s, #I
	zN.d, zN.d
	zN.h, zN.h
	zN.s, zN.s
	dN, dN, dN, dN
	hN, hN, hN, hN
	sN, sN, sN, sN
	vN.2s, vN.2h, vN.h[I]
	vN.4s, vN.4h, vN.h[I]
	vN.2s, vN.2h, vN.2h
	vN.4s, vN.4h, vN.4h
	vN.8h, vN.16b, vN.b[I]
	vN.4s, vN.16b, vN.b[I]
	za.s[wN, H:H], zN.b, zN.b[I]
	za.s[wN, H:H], zN.b, zN.b
	za.s[wN, H:H, vgx2], { zN.b, zN.b }, { zN.b, zN.b }
	za.s[wN, H:H, vgx2], { zN.b, zN.b }, zN.b[I]
	za.s[wN, H:H,  vgx2], { zN.b, zN.b }, zN.b
	za.s[wN, H:H, vgx4], { zN.b - zN.b }, { zN.b - zN.b }
	za.s[wN, H:H, vgx4], { zN.b - zN.b }, zN.b[I]
	za.s[wN, H:H,  vgx4], { zN.b, zN.b, zN.b, zN.b }, zN.b
	za.s[wN, H:H,  vgx4], { zN.b - zN.b }, zN.b
	za.h[wN, H:H], zN.b, zN.b[I]
	za.h[wN, H:H, vgx2], { zN.b, zN.b }, { zN.b, zN.b }
	za.h[wN, H:H, vgx2], { zN.b, zN.b }, zN.b[I]
	za.h[wN, H:H, vgx2], { zN.b, zN.b }, zN.b
	za.h[wN, H:H], zN.b, zN.b
	za.h[wN, H:H, vgx4], { zN.b - zN.b }, { zN.b - zN.b }
	za.h[wN, H:H, vgx4], { zN.b - zN.b }, zN.b[I]
	za.h[wN, H:H, vgx4], { zN.b, zN.b, zN.b, zN.b }, zN.b
	za.h[wN, H:H, vgx4], { zN.b - zN.b }, zN.b
	za.d[wN, I, vgx2], { zN.d, zN.d }, zN.d[I]
	za.s[wN, I, vgx2], { zN.s, zN.s }, zN.s[I]
	za.d[wN, I, vgx4], { zN.d - zN.d }, zN.d[I]
	za.s[wN, I, vgx4], { zN.s - zN.s }, zN.s[I]
	zN.d, zN.d, zN.d[I]
	zN.s, zN.s, zN.s[I]
	hN, hN, vN.h[I]
.h	hN, hN, vN[I]
	sN, sN, vN.s[I]
.s	sN, sN, vN[I]
	dN, dN, vN.d[I]
.d	dN, dN, vN[I]
	vN.2s, vN.2s, vN.s[I]
.2s	vN, vN, vN[I]
	vN.2d, vN.2d, vN.d[I]
.2d	vN, vN, vN[I]
	vN.4h, vN.4h, vN.h[I]
.4h	vN, vN, vN[I]
	vN.4s, vN.4s, vN.s[I]
.4s	vN, vN, vN[I]
	vN.8h, vN.8h, vN.h[I]
.8h	vN, vN, vN[I]
	zaN.h, { zN.b, zN.b }, { zN.b, zN.b }
	zaN.s, { zN.b, zN.b }, { zN.b, zN.b }
	zaN.d, { zN.d, zN.d }, { zN.d, zN.d }
	zaN.s, { zN.s, zN.s }, { zN.s, zN.s }
	zaN.h, { zN.b, zN.b }, zN.b
	zaN.s, { zN.b, zN.b }, zN.b
	zaN.d, { zN.d, zN.d }, zN.d
	zaN.s, { zN.s, zN.s }, zN.s
	zaN.h, zN.b, { zN.b, zN.b }
	zaN.s, zN.b, { zN.b, zN.b }
	zaN.d, zN.d, { zN.d, zN.d }
	zaN.s, zN.s, { zN.s, zN.s }
	zaN.h, zN.b, zN.b
	zaN.s, zN.b, zN.b
	zaN.d, zN.d, zN.d
	zaN.s, zN.s, zN.s
	zaN.h, pN/m, pN/m, zN.b, zN.b
	zaN.s, pN/m, pN/m, zN.b, zN.b
	zaN.d, pN/m, pN/m, zN.d, zN.d
	xN, vN.d[I]
.d	xN, vN[I]
	hN, wN
	sN, wN
	vN.d[I], xN
.d	vN[I], xN
	dN, xN
	hN, xN
	vN.2s, #I
.2s	vN, #I
	vN.2d, #I
.2d	vN, #I
	vN.4h, #I
.4h	vN, #I
	vN.4s, #I
.4s	vN, #I
	vN.8h, #I
.8h	vN, #I
	zN.d, zN.d, zN.d, #H
	zN.h, zN.h, zN.h, #H
	zN.s, zN.s, zN.s, #H
	zaN.h, { zN.b, zN.b }, zN.b, zN[I]
	zaN.s, { zN.b, zN.b }, zN.b, zN[I]
	zaN.s, { zN.s, zN.s }, zN.s, zN[I]
	za.s[wN, I, vgx4], { zN.b, zN.b }, zN.b[I]
	xN, [xN]
	{ zN.d }, pN/z, [xN, zN.d]
	{ zN.d }, pN/z, [zN.d]
	{ zN.d }, pN/z, [zN.d, #H]
	{ zN.d }, pN/z, [xN, zN.d, sxtw]
	{ zN.d }, pN/z, [xN, zN.d, uxtw]
	{ zN.s }, pN/z, [zN.s]
	{ zN.s }, pN/z, [zN.s, #H]
	{ zN.s }, pN/z, [xN, zN.s, sxtw]
	{ zN.s }, pN/z, [xN, zN.s, uxtw]
	{ zN.d }, pN/z, [xN, zN.d, lsl #I]
	{ zN.d }, pN/z, [xN, zN.d, sxtw #I]
	{ zN.d }, pN/z, [xN, zN.d, uxtw #I]
	{ zN.s }, pN/z, [xN, zN.s, sxtw #I]
	{ zN.s }, pN/z, [xN, zN.s, uxtw #I]
	{ zN.q }, pN/z, [zN.d]
	{ zN.q }, pN/z, [zN.d, xN]
	zN.d, pN/z, zN.d, zN.d
	zN.s, pN/z, zN.s, zN.s
	zN.b, #H, #H
	zN.d, #H, #H
	zN.h, #H, #H
	zN.s, #H, #H
	zN.b, #H, wN
	zN.d, #H, xN
	zN.h, #H, wN
	zN.s, #H, wN
	zN.b, wN, #H
	zN.d, xN, #H
	zN.h, wN, #H
	zN.s, wN, #H
	zN.b, wN, wN
	zN.d, xN, xN
	zN.h, wN, wN
	zN.s, wN, wN
	zaNh.b[wN, I], pN/m, zN.b
	zaNh.d[wN, I], pN/m, zN.d
	zaNh.h[wN, I], pN/m, zN.h
	zaNh.q[wN, I], pN/m, zN.q
	zaNh.s[wN, I], pN/m, zN.s
	zaNv.b[wN, I], pN/m, zN.b
	zaNv.d[wN, I], pN/m, zN.d
	zaNv.h[wN, I], pN/m, zN.h
	zaNv.q[wN, I], pN/m, zN.q
	zaNv.s[wN, I], pN/m, zN.s
	vN.h[I], wN
.h	vN[I], wN
	vN.h[I], vN.h[I]
.h	vN[I], vN[I]
	vN.s[I], wN
.s	vN[I], wN
	vN.s[I], vN.s[I]
.s	vN[I], vN[I]
	vN.d[I], vN.d[I]
.d	vN[I], vN[I]
	vN.b[I], wN
.b	vN[I], wN
	vN.b[I], vN.b[I]
.b	vN[I], vN[I]
	wN, pN, zN.b
	xN, pN, zN.d
	wN, pN, zN.h
	wN, pN, zN.s
	{ zN.b }, pN/z, [xN, xN]
	{ zN.b, zN.b }, pnN/z, [xN, xN]
	{ zN.b, zN.b }, pnN/z, [xN]
	{ zN.b, zN.b }, pnN/z, [xN, #H, mul vl]
	{ zN.b - zN.b }, pnN/z, [xN, xN]
	{ zN.b - zN.b }, pnN/z, [xN]
	{ zN.b - zN.b }, pnN/z, [xN, #H, mul vl]
	{ zN.b, zN.b, zN.b, zN.b }, pnN/z, [xN, xN]
	{ zN.b, zN.b, zN.b, zN.b }, pnN/z, [xN]
	{ zN.b, zN.b, zN.b, zN.b }, pnN/z, [xN, #H, mul vl]
	{ zN.d }, pN/z, [xN, xN]
	{ zN.d }, pN/z, [xN]
	{ zN.d }, pN/z, [xN, #H, mul vl]
	{ zN.h }, pN/z, [xN, xN]
	{ zN.h }, pN/z, [xN]
	{ zN.h }, pN/z, [xN, #H, mul vl]
	{ zN.b }, pN/z, [xN]
	{ zN.b }, pN/z, [xN, #H, mul vl]
	{ zN.s }, pN/z, [xN, xN]
	{ zN.s }, pN/z, [xN]
	{ zN.s }, pN/z, [xN, #H, mul vl]
	{ zN.d }, pN/z, [xN, xN, lsl #I]
	{ zN.d, zN.d }, pnN/z, [xN, xN, lsl #I]
	{ zN.d, zN.d }, pnN/z, [xN]
	{ zN.d, zN.d }, pnN/z, [xN, #H, mul vl]
	{ zN.d - zN.d }, pnN/z, [xN, xN, lsl #I]
	{ zN.d - zN.d }, pnN/z, [xN]
	{ zN.d - zN.d }, pnN/z, [xN, #H, mul vl]
	{ zN.d, zN.d, zN.d, zN.d }, pnN/z, [xN, xN, lsl #I]
	{ zN.d, zN.d, zN.d, zN.d }, pnN/z, [xN]
	{ zN.d, zN.d, zN.d, zN.d }, pnN/z, [xN, #H, mul vl]
	{ zN.q }, pN/z, [xN, xN, lsl #I]
	{ zN.q }, pN/z, [xN]
	{ zN.q }, pN/z, [xN, #H, mul vl]
	{ vN.16b, vN.16b, vN.16b, vN.16b }, [xN]
.16b	{ vN, vN, vN, vN }, [xN]
	{ vN.16b, vN.16b, vN.16b, vN.16b }, [xN], #I
.16b	{ vN, vN, vN, vN }, [xN], #I
	{ vN.16b, vN.16b, vN.16b, vN.16b }, [xN], xN
.16b	{ vN, vN, vN, vN }, [xN], xN
	{ vN.1d, vN.1d, vN.1d, vN.1d }, [xN]
.1d	{ vN, vN, vN, vN }, [xN]
	{ vN.1d, vN.1d, vN.1d, vN.1d }, [xN], #I
.1d	{ vN, vN, vN, vN }, [xN], #I
	{ vN.1d, vN.1d, vN.1d, vN.1d }, [xN], xN
.1d	{ vN, vN, vN, vN }, [xN], xN
	{ vN.2d, vN.2d, vN.2d, vN.2d }, [xN]
.2d	{ vN, vN, vN, vN }, [xN]
	{ vN.2d, vN.2d, vN.2d, vN.2d }, [xN], #I
.2d	{ vN, vN, vN, vN }, [xN], #I
	{ vN.2d, vN.2d, vN.2d, vN.2d }, [xN], xN
.2d	{ vN, vN, vN, vN }, [xN], xN
	{ vN.2s, vN.2s, vN.2s, vN.2s }, [xN]
.2s	{ vN, vN, vN, vN }, [xN]
	{ vN.2s, vN.2s, vN.2s, vN.2s }, [xN], #I
.2s	{ vN, vN, vN, vN }, [xN], #I
	{ vN.2s, vN.2s, vN.2s, vN.2s }, [xN], xN
.2s	{ vN, vN, vN, vN }, [xN], xN
	{ vN.4h, vN.4h, vN.4h, vN.4h }, [xN]
.4h	{ vN, vN, vN, vN }, [xN]
	{ vN.4h, vN.4h, vN.4h, vN.4h }, [xN], #I
.4h	{ vN, vN, vN, vN }, [xN], #I
	{ vN.4h, vN.4h, vN.4h, vN.4h }, [xN], xN
.4h	{ vN, vN, vN, vN }, [xN], xN
	{ vN.4s, vN.4s, vN.4s, vN.4s }, [xN]
.4s	{ vN, vN, vN, vN }, [xN]
	{ vN.4s, vN.4s, vN.4s, vN.4s }, [xN], #I
.4s	{ vN, vN, vN, vN }, [xN], #I
	{ vN.4s, vN.4s, vN.4s, vN.4s }, [xN], xN
.4s	{ vN, vN, vN, vN }, [xN], xN
	{ vN.8b, vN.8b, vN.8b, vN.8b }, [xN]
.8b	{ vN, vN, vN, vN }, [xN]
	{ vN.8b, vN.8b, vN.8b, vN.8b }, [xN], #I
.8b	{ vN, vN, vN, vN }, [xN], #I
	{ vN.8b, vN.8b, vN.8b, vN.8b }, [xN], xN
.8b	{ vN, vN, vN, vN }, [xN], xN
	{ vN.8h, vN.8h, vN.8h, vN.8h }, [xN]
.8h	{ vN, vN, vN, vN }, [xN]
	{ vN.8h, vN.8h, vN.8h, vN.8h }, [xN], #I
.8h	{ vN, vN, vN, vN }, [xN], #I
	{ vN.8h, vN.8h, vN.8h, vN.8h }, [xN], xN
.8h	{ vN, vN, vN, vN }, [xN], xN
	{ zN.h }, pN/z, [xN, xN, lsl #I]
	{ zN.h, zN.h }, pnN/z, [xN, xN, lsl #I]
	{ zN.h, zN.h }, pnN/z, [xN]
	{ zN.h, zN.h }, pnN/z, [xN, #H, mul vl]
	{ zN.h - zN.h }, pnN/z, [xN, xN, lsl #I]
	{ zN.h - zN.h }, pnN/z, [xN]
	{ zN.h - zN.h }, pnN/z, [xN, #H, mul vl]
	{ zN.h, zN.h, zN.h, zN.h }, pnN/z, [xN, xN, lsl #I]
	{ zN.h, zN.h, zN.h, zN.h }, pnN/z, [xN]
	{ zN.h, zN.h, zN.h, zN.h }, pnN/z, [xN, #H, mul vl]
	{ zN.s }, pN/z, [xN, xN, lsl #I]
	{ vN.16b }, [xN]
.16b	{ vN }, [xN]
	{ vN.16b }, [xN], #I
.16b	{ vN }, [xN], #I
	{ vN.16b }, [xN], xN
.16b	{ vN }, [xN], xN
	{ vN.1d }, [xN]
.1d	{ vN }, [xN]
	{ vN.1d }, [xN], #I
.1d	{ vN }, [xN], #I
	{ vN.1d }, [xN], xN
.1d	{ vN }, [xN], xN
	{ vN.2d }, [xN]
.2d	{ vN }, [xN]
	{ vN.2d }, [xN], #I
.2d	{ vN }, [xN], #I
	{ vN.2d }, [xN], xN
.2d	{ vN }, [xN], xN
	{ vN.2s }, [xN]
.2s	{ vN }, [xN]
	{ vN.2s }, [xN], #I
.2s	{ vN }, [xN], #I
	{ vN.2s }, [xN], xN
.2s	{ vN }, [xN], xN
	{ vN.4h }, [xN]
.4h	{ vN }, [xN]
	{ vN.4h }, [xN], #I
.4h	{ vN }, [xN], #I
	{ vN.4h }, [xN], xN
.4h	{ vN }, [xN], xN
	{ vN.4s }, [xN]
.4s	{ vN }, [xN]
	{ vN.4s }, [xN], #I
.4s	{ vN }, [xN], #I
	{ vN.4s }, [xN], xN
.4s	{ vN }, [xN], xN
	{ vN.8b }, [xN]
.8b	{ vN }, [xN]
	{ vN.8b }, [xN], #I
.8b	{ vN }, [xN], #I
	{ vN.8b }, [xN], xN
.8b	{ vN }, [xN], xN
	{ vN.8h }, [xN]
.8h	{ vN }, [xN]
	{ vN.8h }, [xN], #I
.8h	{ vN }, [xN], #I
	{ vN.8h }, [xN], xN
.8h	{ vN }, [xN], xN
	{ zN.d }, pN/z, [xN, #H]
	{ zN.h }, pN/z, [xN, #H]
	{ zN.b }, pN/z, [xN, #H]
	{ zN.s }, pN/z, [xN, #H]
	{ vN.16b, vN.16b, vN.16b }, [xN]
.16b	{ vN, vN, vN }, [xN]
	{ vN.16b, vN.16b, vN.16b }, [xN], #I
.16b	{ vN, vN, vN }, [xN], #I
	{ vN.16b, vN.16b, vN.16b }, [xN], xN
.16b	{ vN, vN, vN }, [xN], xN
	{ vN.1d, vN.1d, vN.1d }, [xN]
.1d	{ vN, vN, vN }, [xN]
	{ vN.1d, vN.1d, vN.1d }, [xN], #I
.1d	{ vN, vN, vN }, [xN], #I
	{ vN.1d, vN.1d, vN.1d }, [xN], xN
.1d	{ vN, vN, vN }, [xN], xN
	{ vN.2d, vN.2d, vN.2d }, [xN]
.2d	{ vN, vN, vN }, [xN]
	{ vN.2d, vN.2d, vN.2d }, [xN], #I
.2d	{ vN, vN, vN }, [xN], #I
	{ vN.2d, vN.2d, vN.2d }, [xN], xN
.2d	{ vN, vN, vN }, [xN], xN
	{ vN.2s, vN.2s, vN.2s }, [xN]
.2s	{ vN, vN, vN }, [xN]
	{ vN.2s, vN.2s, vN.2s }, [xN], #I
.2s	{ vN, vN, vN }, [xN], #I
	{ vN.2s, vN.2s, vN.2s }, [xN], xN
.2s	{ vN, vN, vN }, [xN], xN
	{ vN.4h, vN.4h, vN.4h }, [xN]
.4h	{ vN, vN, vN }, [xN]
	{ vN.4h, vN.4h, vN.4h }, [xN], #I
.4h	{ vN, vN, vN }, [xN], #I
	{ vN.4h, vN.4h, vN.4h }, [xN], xN
.4h	{ vN, vN, vN }, [xN], xN
	{ vN.4s, vN.4s, vN.4s }, [xN]
.4s	{ vN, vN, vN }, [xN]
	{ vN.4s, vN.4s, vN.4s }, [xN], #I
.4s	{ vN, vN, vN }, [xN], #I
	{ vN.4s, vN.4s, vN.4s }, [xN], xN
.4s	{ vN, vN, vN }, [xN], xN
	{ vN.8b, vN.8b, vN.8b }, [xN]
.8b	{ vN, vN, vN }, [xN]
	{ vN.8b, vN.8b, vN.8b }, [xN], #I
.8b	{ vN, vN, vN }, [xN], #I
	{ vN.8b, vN.8b, vN.8b }, [xN], xN
.8b	{ vN, vN, vN }, [xN], xN
	{ vN.8h, vN.8h, vN.8h }, [xN]
.8h	{ vN, vN, vN }, [xN]
	{ vN.8h, vN.8h, vN.8h }, [xN], #I
.8h	{ vN, vN, vN }, [xN], #I
	{ vN.8h, vN.8h, vN.8h }, [xN], xN
.8h	{ vN, vN, vN }, [xN], xN
	{ vN.16b, vN.16b }, [xN]
.16b	{ vN, vN }, [xN]
	{ vN.16b, vN.16b }, [xN], #I
.16b	{ vN, vN }, [xN], #I
	{ vN.16b, vN.16b }, [xN], xN
.16b	{ vN, vN }, [xN], xN
	{ vN.1d, vN.1d }, [xN]
.1d	{ vN, vN }, [xN]
	{ vN.1d, vN.1d }, [xN], #I
.1d	{ vN, vN }, [xN], #I
	{ vN.1d, vN.1d }, [xN], xN
.1d	{ vN, vN }, [xN], xN
	{ vN.2d, vN.2d }, [xN]
.2d	{ vN, vN }, [xN]
	{ vN.2d, vN.2d }, [xN], #I
.2d	{ vN, vN }, [xN], #I
	{ vN.2d, vN.2d }, [xN], xN
.2d	{ vN, vN }, [xN], xN
	{ vN.2s, vN.2s }, [xN]
.2s	{ vN, vN }, [xN]
	{ vN.2s, vN.2s }, [xN], #I
.2s	{ vN, vN }, [xN], #I
	{ vN.2s, vN.2s }, [xN], xN
.2s	{ vN, vN }, [xN], xN
	{ vN.4h, vN.4h }, [xN]
.4h	{ vN, vN }, [xN]
	{ vN.4h, vN.4h }, [xN], #I
.4h	{ vN, vN }, [xN], #I
	{ vN.4h, vN.4h }, [xN], xN
.4h	{ vN, vN }, [xN], xN
	{ vN.4s, vN.4s }, [xN]
.4s	{ vN, vN }, [xN]
	{ vN.4s, vN.4s }, [xN], #I
.4s	{ vN, vN }, [xN], #I
	{ vN.4s, vN.4s }, [xN], xN
.4s	{ vN, vN }, [xN], xN
	{ vN.8b, vN.8b }, [xN]
.8b	{ vN, vN }, [xN]
	{ vN.8b, vN.8b }, [xN], #I
.8b	{ vN, vN }, [xN], #I
	{ vN.8b, vN.8b }, [xN], xN
.8b	{ vN, vN }, [xN], xN
	{ vN.8h, vN.8h }, [xN]
.8h	{ vN, vN }, [xN]
	{ vN.8h, vN.8h }, [xN], #I
.8h	{ vN, vN }, [xN], #I
	{ vN.8h, vN.8h }, [xN], xN
.8h	{ vN, vN }, [xN], xN
	{ zN.s, zN.s }, pnN/z, [xN, xN, lsl #I]
	{ zN.s, zN.s }, pnN/z, [xN]
	{ zN.s, zN.s }, pnN/z, [xN, #H, mul vl]
	{ zN.s - zN.s }, pnN/z, [xN, xN, lsl #I]
	{ zN.s - zN.s }, pnN/z, [xN]
	{ zN.s - zN.s }, pnN/z, [xN, #H, mul vl]
	{ zN.s, zN.s, zN.s, zN.s }, pnN/z, [xN, xN, lsl #I]
	{ zN.s, zN.s, zN.s, zN.s }, pnN/z, [xN]
	{ zN.s, zN.s, zN.s, zN.s }, pnN/z, [xN, #H, mul vl]
	{zaNh.b[wN, I]}, pN/z, [xN]
	{zaNh.b[wN, I]}, pN/z, [xN, xN]
	{zaNh.d[wN, I]}, pN/z, [xN]
	{zaNh.d[wN, I]}, pN/z, [xN, xN, lsl #I]
	{zaNh.h[wN, I]}, pN/z, [xN]
	{zaNh.h[wN, I]}, pN/z, [xN, xN, lsl #I]
	{zaNh.q[wN, I]}, pN/z, [xN]
	{zaNh.q[wN, I]}, pN/z, [xN, xN, lsl #I]
	{zaNh.s[wN, I]}, pN/z, [xN]
	{zaNh.s[wN, I]}, pN/z, [xN, xN, lsl #I]
	{zaNv.b[wN, I]}, pN/z, [xN]
	{zaNv.b[wN, I]}, pN/z, [xN, xN]
	{zaNv.d[wN, I]}, pN/z, [xN]
	{zaNv.d[wN, I]}, pN/z, [xN, xN, lsl #I]
	{zaNv.h[wN, I]}, pN/z, [xN]
	{zaNv.h[wN, I]}, pN/z, [xN, xN, lsl #I]
	{zaNv.q[wN, I]}, pN/z, [xN]
	{zaNv.q[wN, I]}, pN/z, [xN, xN, lsl #I]
	{zaNv.s[wN, I]}, pN/z, [xN]
	{zaNv.s[wN, I]}, pN/z, [xN, xN, lsl #I]
	{ vN.h }[I], [xN]
.h	{ vN }[I], [xN]
	{ vN.h }[I], [xN], #I
.h	{ vN }[I], [xN], #I
	{ vN.h }[I], [xN], xN
.h	{ vN }[I], [xN], xN
	{ vN.s }[I], [xN]
.s	{ vN }[I], [xN]
	{ vN.s }[I], [xN], #I
.s	{ vN }[I], [xN], #I
	{ vN.s }[I], [xN], xN
.s	{ vN }[I], [xN], xN
	{ vN.d }[I], [xN]
.d	{ vN }[I], [xN]
	{ vN.d }[I], [xN], #I
.d	{ vN }[I], [xN], #I
	{ vN.d }[I], [xN], xN
.d	{ vN }[I], [xN], xN
	{ vN.b }[I], [xN]
.b	{ vN }[I], [xN]
	{ vN.b }[I], [xN], #I
.b	{ vN }[I], [xN], #I
	{ vN.b }[I], [xN], xN
.b	{ vN }[I], [xN], xN
	{ zN.b, zN.b }, pN/z, [xN, xN]
	{ zN.b, zN.b }, pN/z, [xN]
	{ zN.b, zN.b }, pN/z, [xN, #H, mul vl]
	{ zN.d, zN.d }, pN/z, [xN, xN, lsl #I]
	{ zN.d, zN.d }, pN/z, [xN]
	{ zN.d, zN.d }, pN/z, [xN, #H, mul vl]
	{ zN.h, zN.h }, pN/z, [xN, xN, lsl #I]
	{ zN.h, zN.h }, pN/z, [xN]
	{ zN.h, zN.h }, pN/z, [xN, #H, mul vl]
	{ zN.q, zN.q }, pN/z, [xN, xN, lsl #I]
	{ zN.q, zN.q }, pN/z, [xN]
	{ zN.q, zN.q }, pN/z, [xN, #H, mul vl]
	{ zN.s, zN.s }, pN/z, [xN, xN, lsl #I]
	{ zN.s, zN.s }, pN/z, [xN]
	{ zN.s, zN.s }, pN/z, [xN, #H, mul vl]
	{ vN.h, vN.h }[I], [xN]
.h	{ vN, vN }[I], [xN]
	{ vN.h, vN.h }[I], [xN], #I
.h	{ vN, vN }[I], [xN], #I
	{ vN.h, vN.h }[I], [xN], xN
.h	{ vN, vN }[I], [xN], xN
	{ vN.s, vN.s }[I], [xN]
.s	{ vN, vN }[I], [xN]
	{ vN.s, vN.s }[I], [xN], #I
.s	{ vN, vN }[I], [xN], #I
	{ vN.s, vN.s }[I], [xN], xN
.s	{ vN, vN }[I], [xN], xN
	{ vN.d, vN.d }[I], [xN]
.d	{ vN, vN }[I], [xN]
	{ vN.d, vN.d }[I], [xN], #I
.d	{ vN, vN }[I], [xN], #I
	{ vN.d, vN.d }[I], [xN], xN
.d	{ vN, vN }[I], [xN], xN
	{ vN.b, vN.b }[I], [xN]
.b	{ vN, vN }[I], [xN]
	{ vN.b, vN.b }[I], [xN], #I
.b	{ vN, vN }[I], [xN], #I
	{ vN.b, vN.b }[I], [xN], xN
.b	{ vN, vN }[I], [xN], xN
	{ zN.b, zN.b, zN.b }, pN/z, [xN, xN]
	{ zN.b - zN.b }, pN/z, [xN, xN]
	{ zN.b, zN.b, zN.b }, pN/z, [xN]
	{ zN.b - zN.b }, pN/z, [xN]
	{ zN.b, zN.b, zN.b }, pN/z, [xN, #H, mul vl]
	{ zN.b - zN.b }, pN/z, [xN, #H, mul vl]
	{ zN.d, zN.d, zN.d }, pN/z, [xN, xN, lsl #I]
	{ zN.d - zN.d }, pN/z, [xN, xN, lsl #I]
	{ zN.d, zN.d, zN.d }, pN/z, [xN]
	{ zN.d - zN.d }, pN/z, [xN]
	{ zN.d, zN.d, zN.d }, pN/z, [xN, #H, mul vl]
	{ zN.d - zN.d }, pN/z, [xN, #H, mul vl]
	{ zN.h, zN.h, zN.h }, pN/z, [xN, xN, lsl #I]
	{ zN.h - zN.h }, pN/z, [xN, xN, lsl #I]
	{ zN.h, zN.h, zN.h }, pN/z, [xN]
	{ zN.h - zN.h }, pN/z, [xN]
	{ zN.h, zN.h, zN.h }, pN/z, [xN, #H, mul vl]
	{ zN.h - zN.h }, pN/z, [xN, #H, mul vl]
	{ zN.q, zN.q, zN.q }, pN/z, [xN, xN, lsl #I]
	{ zN.q - zN.q }, pN/z, [xN, xN, lsl #I]
	{ zN.q, zN.q, zN.q }, pN/z, [xN]
	{ zN.q - zN.q }, pN/z, [xN]
	{ zN.q, zN.q, zN.q }, pN/z, [xN, #H, mul vl]
	{ zN.q - zN.q }, pN/z, [xN, #H, mul vl]
	{ zN.s, zN.s, zN.s }, pN/z, [xN, xN, lsl #I]
	{ zN.s - zN.s }, pN/z, [xN, xN, lsl #I]
	{ zN.s, zN.s, zN.s }, pN/z, [xN]
	{ zN.s - zN.s }, pN/z, [xN]
	{ zN.s, zN.s, zN.s }, pN/z, [xN, #H, mul vl]
	{ zN.s - zN.s }, pN/z, [xN, #H, mul vl]
	{ vN.h, vN.h, vN.h }[I], [xN]
.h	{ vN, vN, vN }[I], [xN]
	{ vN.h, vN.h, vN.h }[I], [xN], #I
.h	{ vN, vN, vN }[I], [xN], #I
	{ vN.h, vN.h, vN.h }[I], [xN], xN
.h	{ vN, vN, vN }[I], [xN], xN
	{ vN.s, vN.s, vN.s }[I], [xN]
.s	{ vN, vN, vN }[I], [xN]
	{ vN.s, vN.s, vN.s }[I], [xN], #I
.s	{ vN, vN, vN }[I], [xN], #I
	{ vN.s, vN.s, vN.s }[I], [xN], xN
.s	{ vN, vN, vN }[I], [xN], xN
	{ vN.d, vN.d, vN.d }[I], [xN]
.d	{ vN, vN, vN }[I], [xN]
	{ vN.d, vN.d, vN.d }[I], [xN], #I
.d	{ vN, vN, vN }[I], [xN], #I
	{ vN.d, vN.d, vN.d }[I], [xN], xN
.d	{ vN, vN, vN }[I], [xN], xN
	{ vN.b, vN.b, vN.b }[I], [xN]
.b	{ vN, vN, vN }[I], [xN]
	{ vN.b, vN.b, vN.b }[I], [xN], #I
.b	{ vN, vN, vN }[I], [xN], #I
	{ vN.b, vN.b, vN.b }[I], [xN], xN
.b	{ vN, vN, vN }[I], [xN], xN
	{ zN.b, zN.b, zN.b, zN.b }, pN/z, [xN, xN]
	{ zN.b, zN.b, zN.b, zN.b }, pN/z, [xN]
	{ zN.b, zN.b, zN.b, zN.b }, pN/z, [xN, #H, mul vl]
	{ zN.d, zN.d, zN.d, zN.d }, pN/z, [xN, xN, lsl #I]
	{ zN.d, zN.d, zN.d, zN.d }, pN/z, [xN]
	{ zN.d, zN.d, zN.d, zN.d }, pN/z, [xN, #H, mul vl]
	{ zN.h, zN.h, zN.h, zN.h }, pN/z, [xN, xN, lsl #I]
	{ zN.h, zN.h, zN.h, zN.h }, pN/z, [xN]
	{ zN.h, zN.h, zN.h, zN.h }, pN/z, [xN, #H, mul vl]
	{ zN.q, zN.q, zN.q, zN.q }, pN/z, [xN, xN, lsl #I]
	{ zN.q, zN.q, zN.q, zN.q }, pN/z, [xN]
	{ zN.q, zN.q, zN.q, zN.q }, pN/z, [xN, #H, mul vl]
	{ zN.s, zN.s, zN.s, zN.s }, pN/z, [xN, xN, lsl #I]
	{ zN.s, zN.s, zN.s, zN.s }, pN/z, [xN]
	{ zN.s, zN.s, zN.s, zN.s }, pN/z, [xN, #H, mul vl]
	{ vN.h, vN.h, vN.h, vN.h }[I], [xN]
.h	{ vN, vN, vN, vN }[I], [xN]
	{ vN.h, vN.h, vN.h, vN.h }[I], [xN], #I
.h	{ vN, vN, vN, vN }[I], [xN], #I
	{ vN.h, vN.h, vN.h, vN.h }[I], [xN], xN
.h	{ vN, vN, vN, vN }[I], [xN], xN
	{ vN.s, vN.s, vN.s, vN.s }[I], [xN]
.s	{ vN, vN, vN, vN }[I], [xN]
	{ vN.s, vN.s, vN.s, vN.s }[I], [xN], #I
.s	{ vN, vN, vN, vN }[I], [xN], #I
	{ vN.s, vN.s, vN.s, vN.s }[I], [xN], xN
.s	{ vN, vN, vN, vN }[I], [xN], xN
	{ vN.d, vN.d, vN.d, vN.d }[I], [xN]
.d	{ vN, vN, vN, vN }[I], [xN]
	{ vN.d, vN.d, vN.d, vN.d }[I], [xN], #I
.d	{ vN, vN, vN, vN }[I], [xN], #I
	{ vN.d, vN.d, vN.d, vN.d }[I], [xN], xN
.d	{ vN, vN, vN, vN }[I], [xN], xN
	{ vN.b, vN.b, vN.b, vN.b }[I], [xN]
.b	{ vN, vN, vN, vN }[I], [xN]
	{ vN.b, vN.b, vN.b, vN.b }[I], [xN], #I
.b	{ vN, vN, vN, vN }[I], [xN], #I
	{ vN.b, vN.b, vN.b, vN.b }[I], [xN], xN
.b	{ vN, vN, vN, vN }[I], [xN], xN
	wN, wN, [xN] // acquire semantics dropped since destination is zero
	xN, xN, [xN] // acquire semantics dropped since destination is zero
	wN, [xN]
	xN, xN, [xN, #I]
	wN, [xN], #I
	xN, [xN], #I
	wN, [xN, #H]
	xN, [xN, #H]
	bN, [xN]
	bN, [xN, #H]
	dN, [xN]
	dN, [xN, #H]
	hN, [xN]
	hN, [xN, #H]
	qN, [xN]
	qN, [xN, #H]
	sN, [xN]
	sN, [xN, #H]
	hN, hN, [xN]
	dN, dN, [xN]
	sN, sN, [xN]
	wN, wN, [xN], #I
	xN, xN, [xN], #I
	dN, dN, [xN, #H]
	qN, qN, [xN]
	qN, qN, [xN, #H]
	sN, sN, [xN, #H]
	wN, wN, [xN, #H]
	xN, xN, [xN, #H]
	{ zN.d }, pN/z, [zN.d, xN]
	{ zN.s }, pN/z, [zN.s, xN]
	dN, dN, [xN], #H
	dN, dN, [xN, #H]!
	qN, qN, [xN], #H
	qN, qN, [xN, #H]!
	xN, xN, [xN], #H
	xN, xN, [xN, #H]!
	sN, sN, [xN], #H
	sN, sN, [xN, #H]!
	wN, wN, [xN], #H
	wN, wN, [xN, #H]!
	xN, [xN, #H]!
	wN, [xN], #H
	wN, [xN, #H]!
	wN, [xN, wN, sxtw #I]
	wN, [xN, wN, sxtw]
	wN, [xN, wN, uxtw #I]
	wN, [xN, wN, uxtw]
	wN, [xN, xN]
	wN, [xN, xN, sxtx #I]
	wN, [xN, xN, sxtx]
	wN, [xN, xN, lsl #I]
	bN, [xN], #H
	bN, [xN, #H]!
	bN, [xN, wN, sxtw #I]
	bN, [xN, wN, sxtw]
	bN, [xN, wN, uxtw #I]
	bN, [xN, wN, uxtw]
	bN, [xN, xN]
	bN, [xN, xN, sxtx #I]
	bN, [xN, xN, sxtx]
	bN, [xN, xN, lsl #I]
	dN, #H
	dN, [xN], #H
	dN, [xN, #H]!
	dN, [xN, wN, sxtw #I]
	dN, [xN, wN, sxtw]
	dN, [xN, wN, uxtw #I]
	dN, [xN, wN, uxtw]
	dN, [xN, xN]
	dN, [xN, xN, sxtx #I]
	dN, [xN, xN, sxtx]
	dN, [xN, xN, lsl #I]
	hN, [xN], #H
	hN, [xN, #H]!
	hN, [xN, wN, sxtw #I]
	hN, [xN, wN, sxtw]
	hN, [xN, wN, uxtw #I]
	hN, [xN, wN, uxtw]
	hN, [xN, xN]
	hN, [xN, xN, sxtx #I]
	hN, [xN, xN, sxtx]
	hN, [xN, xN, lsl #I]
	qN, #H
	qN, [xN], #H
	qN, [xN, #H]!
	qN, [xN, wN, sxtw #I]
	qN, [xN, wN, sxtw]
	qN, [xN, wN, uxtw #I]
	qN, [xN, wN, uxtw]
	qN, [xN, xN]
	qN, [xN, xN, sxtx #I]
	qN, [xN, xN, sxtx]
	qN, [xN, xN, lsl #I]
	xN, [xN], #H
	xN, [xN, wN, sxtw #I]
	xN, [xN, wN, sxtw]
	xN, [xN, wN, uxtw #I]
	xN, [xN, wN, uxtw]
	xN, [xN, xN]
	xN, [xN, xN, sxtx #I]
	xN, [xN, xN, sxtx]
	xN, [xN, xN, lsl #I]
	sN, #H
	sN, [xN], #H
	sN, [xN, #H]!
	sN, [xN, wN, sxtw #I]
	sN, [xN, wN, sxtw]
	sN, [xN, wN, uxtw #I]
	sN, [xN, wN, uxtw]
	sN, [xN, xN]
	sN, [xN, xN, sxtx #I]
	sN, [xN, xN, sxtx]
	sN, [xN, xN, lsl #I]
	pN, [xN]
	pN, [xN, #H, mul vl]
	zt0, [xN]
	za[wN, I], [xN]
	za[wN, I], [xN, #H, mul vl]
	zN, [xN]
	zN, [xN, #H, mul vl]
	vN.16b, { vN.16b }, vN[I]
	vN.8h, { vN.8h }, vN[I]
	vN.8h, { vN.8h, vN.8h }, vN[I]
	{ zN.b, zN.b }, zt0, zN[I]
	{ zN.h, zN.h }, zt0, zN[I]
	{ zN.s, zN.s }, zt0, zN[I]
	{ zN.b - zN.b }, zt0, zN[I]
	{ zN.h - zN.h }, zt0, zN[I]
	{ zN.s - zN.s }, zt0, zN[I]
	{ zN.b, zN.b, zN.b, zN.b }, zt0, zN[I]
	{ zN.h, zN.h, zN.h, zN.h }, zt0, zN[I]
	zN.b, zt0, zN[I]
	zN.h, zt0, zN[I]
	zN.s, zt0, zN[I]
	zN.b, { zN.b }, zN[I]
	zN.h, { zN.h }, zN[I]
	{ zN.b - zN.b }, zt0, { zN, zN }
	{ zN.b, zN.b, zN.b, zN.b }, zt0, { zN, zN }
	zN.h, { zN.h, zN.h }, zN[I]
	{ zN.h - zN.h }, { zN.h, zN.h }, { zN, zN }[I]
	{ zN.b - zN.b }, zt0, { zN, zN, zN }
	{ zN.b - zN.b }, zt0, { zN - zN }
	{ zN.h, zN.h, zN.h, zN.h }, { zN.h, zN.h }, { zN, zN }[I]
	{ zN.b, zN.b, zN.b, zN.b }, zt0, { zN, zN, zN }
	{ zN.b, zN.b, zN.b, zN.b }, zt0, { zN - zN }
	zN.b, { zN.b, zN.b }, zN
	zN.b, zt0, zN
	xN, xN, xN, xN
	wN, wN, wN, wN
	[xN]!, xN!, xN
	{ zN.b, zN.b }, zaNh.b[wN, H:H]
	{ zN.d, zN.d }, zaNh.d[wN, H:H]
	{ zN.h, zN.h }, zaNh.h[wN, H:H]
	{ zN.s, zN.s }, zaNh.s[wN, H:H]
	{ zN.b, zN.b }, zaNv.b[wN, H:H]
	{ zN.d, zN.d }, zaNv.d[wN, H:H]
	{ zN.h, zN.h }, zaNv.h[wN, H:H]
	{ zN.s, zN.s }, zaNv.s[wN, H:H]
	{ zN.b - zN.b }, zaNh.b[wN, H:H]
	{ zN.d - zN.d }, zaNh.d[wN, H:H]
	{ zN.h - zN.h }, zaNh.h[wN, H:H]
	{ zN.s - zN.s }, zaNh.s[wN, H:H]
	{ zN.b - zN.b }, zaNv.b[wN, H:H]
	{ zN.d - zN.d }, zaNv.d[wN, H:H]
	{ zN.h - zN.h }, zaNv.h[wN, H:H]
	{ zN.s - zN.s }, zaNv.s[wN, H:H]
	{ zN.d, zN.d }, za.d[wN, I, vgx2]
	{ zN.d - zN.d }, za.d[wN, I, vgx4]
	zN.b, zaNh.b[wN, I]
	zN.d, zaNh.d[wN, I]
	zN.h, zaNh.h[wN, I]
	zN.q, zaNh.q[wN, I]
	zN.s, zaNh.s[wN, I]
	zN.b, zaNv.b[wN, I]
	zN.d, zaNv.d[wN, I]
	zN.h, zaNv.h[wN, I]
	zN.q, zaNv.q[wN, I]
	zN.s, zaNv.s[wN, I]
	zaNh.b[wN, H:H], { zN.b, zN.b }
	zaNh.d[wN, H:H], { zN.d, zN.d }
	zaNh.h[wN, H:H], { zN.h, zN.h }
	zaNh.s[wN, H:H], { zN.s, zN.s }
	zaNv.b[wN, H:H], { zN.b, zN.b }
	zaNv.d[wN, H:H], { zN.d, zN.d }
	zaNv.h[wN, H:H], { zN.h, zN.h }
	zaNv.s[wN, H:H], { zN.s, zN.s }
	zaNh.b[wN, H:H], { zN.b - zN.b }
	zaNh.d[wN, H:H], { zN.d - zN.d }
	zaNh.h[wN, H:H], { zN.h - zN.h }
	zaNh.s[wN, H:H], { zN.s - zN.s }
	zaNv.b[wN, H:H], { zN.b - zN.b }
	zaNv.d[wN, H:H], { zN.d - zN.d }
	zaNv.h[wN, H:H], { zN.h - zN.h }
	zaNv.s[wN, H:H], { zN.s - zN.s }
	vN.16b, #H
.16b	vN, #H
	vN.2s, #H, msl #I
.2s	vN, #H, msl #I
	vN.4s, #H, msl #I
.4s	vN, #H, msl #I
	vN.8b, #H
.8b	vN, #H
	zN, zN
	zt0[I], xN
	zt0, zN
	zt0[I, mul vl], zN
	xN, zt0[I]
	I, xN
	I, xN, xN
	I, #H
	za
	pN.b, pN.b
	{ pN.b, pN.b }, pnN[I]
	{ pN.d, pN.d }, pnN[I]
	{ pN.h, pN.h }, pnN[I]
	{ pN.s, pN.s }, pnN[I]
	pN.b, pnN[I]
	pN.d, pnN[I]
	pN.h, pnN[I]
	pN.s, pnN[I]
	pN.b
	pN.b, pN, pN.b
	{ zN.q, zN.q }, zN.d, zN.d
	pN.b, zN
	pN.b, zN[I]
	pN.d, zN[I]
	pN.h, zN[I]
	pN.s, zN[I]
	zN, pN.b
	zN[I], pN.b
	zN[I], pN.d
	zN[I], pN.h
	zN[I], pN.s
	zN.d, zN.s, zN.s
	zN.q, zN.d, zN.d
	vN.1q, vN.1d, vN.1d
.1q	vN, vN, vN
	vN.1q, vN.2d, vN.2d
	vN.8h, vN.8b, vN.8b
	pN.d, pN, pN.d
	pN.h, pN, pN.h
	pN.s, pN, pN.s
	I, pN, [zN.d]
	#H, pN, [zN.d]
	I, pN, [zN.d, #H]
	#H, pN, [zN.d, #H]
	I, pN, [xN, zN.d]
	#H, pN, [xN, zN.d]
	I, pN, [xN, zN.d, sxtw]
	#H, pN, [xN, zN.d, sxtw]
	I, pN, [xN, zN.d, uxtw]
	#H, pN, [xN, zN.d, uxtw]
	I, pN, [xN]
	#H, pN, [xN]
	I, pN, [xN, #H, mul vl]
	#H, pN, [xN, #H, mul vl]
	I, pN, [xN, xN]
	#H, pN, [xN, xN]
	I, pN, [zN.s]
	#H, pN, [zN.s]
	I, pN, [zN.s, #H]
	#H, pN, [zN.s, #H]
	I, pN, [xN, zN.s, sxtw]
	#H, pN, [xN, zN.s, sxtw]
	I, pN, [xN, zN.s, uxtw]
	#H, pN, [xN, zN.s, uxtw]
	I, pN, [xN, zN.d, lsl #I]
	#H, pN, [xN, zN.d, lsl #I]
	I, pN, [xN, zN.d, sxtw #I]
	#H, pN, [xN, zN.d, sxtw #I]
	I, pN, [xN, zN.d, uxtw #I]
	#H, pN, [xN, zN.d, uxtw #I]
	I, pN, [xN, xN, lsl #I]
	#H, pN, [xN, xN, lsl #I]
	I, pN, [xN, zN.s, sxtw #I]
	#H, pN, [xN, zN.s, sxtw #I]
	I, pN, [xN, zN.s, uxtw #I]
	#H, pN, [xN, zN.s, uxtw #I]
	#H, #H
	I, [xN, wN, sxtw #I]
	I, [xN, wN, sxtw]
	I, [xN, wN, uxtw #I]
	I, [xN, wN, uxtw]
	I, [xN, xN]
	I, [xN, xN, sxtx #I]
	I, [xN, xN, sxtx]
	I, [xN, xN, lsl #I]
	I, [xN]
	#H, [xN]
	I, [xN, #H]
	#H, [xN, #H]
	pN, pN, pN.b[wN, I]
	pN, pN, pN.d[wN, I]
	pN, pN, pN.h[wN, I]
	pN, pN, pN.s[wN, I]
	pN, pN.b
	pN.b, I
	pN.b, #H
	pN.d
	pN.d, I
	pN.d, #H
	pN.h
	pN.h, I
	pN.h, #H
	pN.s
	pN.s, I
	pN.s, #H
	pnN.b
	pnN.d
	pnN.h
	pnN.s
	pN.h, pN.b
	pN.b, pN/z
	zN.q, pN/m, zN.q
	zN.q, pN/z, zN.q
	pN.d, pN.d
	pN.h, pN.h
	pN.s, pN.s
	I, xN, [xN]
	#H, xN, [xN]
	zN.b, zN.h, #H
	zN.h, zN.s, #H
	zN.s, zN.d, #H
	vN.16b, vN.8h, #H
.16b	vN, vN, #H
	vN.2s, vN.2d, #H
	vN.4h, vN.4s, #H
	vN.4s, vN.2d, #H
	vN.8h, vN.4s, #H
	vN.8b, vN.8h, #H
.8b	vN, vN, #H
	vN.2d, vN.2s, vN.2s
	vN.2d, vN.4s, vN.4s
	zN.h, pN/m, zN.b
	vN.1d, vN.2s
.1d	vN, vN
	vN.2s, vN.4h
	vN.4h, vN.8b
	hN, vN.16b
.16b	hN, vN
	sN, vN.4h
.4h	sN, vN
	dN, vN.4s
.4s	dN, vN
	sN, vN.8h
.8h	sN, vN
	hN, vN.8b
.8b	hN, vN
	dN, pN, zN.b
	dN, pN, zN.h
	dN, pN, zN.s
	zN.d, zN.d, zN.s
	zN.h, zN.h, zN.b
	zN.s, zN.s, zN.h
	vN.8h, vN.8h, vN.16b
	vN.2d, vN.2d, vN.2s
	vN.4s, vN.4s, vN.4h
	vN.2d, vN.2d, vN.4s
	vN.4s, vN.4s, vN.8h
	vN.8h, vN.8h, vN.8b
	{ zN.b, zN.b }, zN.b, zN.b
	{ zN.b - zN.b }, zN.b, zN.b
	zN.s, zN.h
	zN.d, zN.s
	dN, wN, #H
	hN, wN, #H
	sN, wN, #H
	dN, xN, #H
	hN, xN, #H
	sN, xN, #H
	dN, wN
	sN, xN
	za.d[wN, I, vgx2], { zN.h, zN.h }, { zN.h, zN.h }
	za.d[wN, I, vgx2], { zN.h, zN.h }, zN.h[I]
	za.d[wN, I, vgx2], { zN.h, zN.h }, zN.h
	za.d[wN, I, vgx4], { zN.h - zN.h }, { zN.h - zN.h }
	za.d[wN, I, vgx4], { zN.h - zN.h }, zN.h[I]
	za.d[wN, I, vgx4], { zN.h, zN.h, zN.h, zN.h }, zN.h
	za.d[wN, I, vgx4], { zN.h - zN.h }, zN.h
	zN.d, zN.h, zN.h[I]
	zN.d, zN.h, zN.h
	pN.b, pN, pN.b, pN.b
	{ zN.b, zN.b }, pnN, { zN.b, zN.b }, { zN.b, zN.b }
	{ zN.d, zN.d }, pnN, { zN.d, zN.d }, { zN.d, zN.d }
	{ zN.h, zN.h }, pnN, { zN.h, zN.h }, { zN.h, zN.h }
	{ zN.s, zN.s }, pnN, { zN.s, zN.s }, { zN.s, zN.s }
	{ zN.b - zN.b }, pnN, { zN.b - zN.b }, { zN.b - zN.b }
	{ zN.d - zN.d }, pnN, { zN.d - zN.d }, { zN.d - zN.d }
	{ zN.h - zN.h }, pnN, { zN.h - zN.h }, { zN.h - zN.h }
	{ zN.s - zN.s }, pnN, { zN.s - zN.s }, { zN.s - zN.s }
	wN
	[xN]!, xN!
	qN, sN, vN.4s
.4s	qN, sN, vN
	qN, qN, vN.4s
.4s	qN, qN, vN
	qN, qN, vN.2d
.2d	qN, qN, vN
	vN.8h, vN.16b, #I
	vN.2d, vN.2s, #I
	vN.4s, vN.4h, #I
	vN.2d, vN.4s, #I
	vN.4s, vN.8h, #I
	vN.8h, vN.8b, #I
	vN.16b, vN.16b, #H
	vN.8b, vN.8b, #H
	vN.4s, vN.4s, vN.4s, vN.4s
.4s	vN, vN, vN, vN
	xN, wN, wN
	xN, wN, wN, xN
	{ zN.b, zN.b }, { zN.b, zN.b }, { zN.b, zN.b }
	{ zN.b - zN.b }, { zN.b - zN.b }, { zN.b - zN.b }
	zN.d, zN.s, zN.s[I]
	za.d[wN, H:H], zN.h, zN.h[I]
	za.d[wN, H:H], zN.h, zN.h
	za.d[wN, H:H, vgx2], { zN.h, zN.h }, { zN.h, zN.h }
	za.d[wN, H:H, vgx2], { zN.h, zN.h }, zN.h[I]
	za.d[wN, H:H,  vgx2], { zN.h, zN.h }, zN.h
	za.d[wN, H:H, vgx4], { zN.h - zN.h }, { zN.h - zN.h }
	za.d[wN, H:H, vgx4], { zN.h - zN.h }, zN.h[I]
	za.d[wN, H:H,  vgx4], { zN.h, zN.h, zN.h, zN.h }, zN.h
	za.d[wN, H:H,  vgx4], { zN.h - zN.h }, zN.h
	vN.2d, vN.2s, vN.s[I]
	vN.2d, vN.4s, vN.s[I]
	zaN.d, { zN.h, zN.h }, { zN.h, zN.h }
	zaN.d, { zN.h, zN.h }, zN.h
	zaN.d, zN.h, { zN.h, zN.h }
	zaN.d, zN.h, zN.h
	zaN.d, pN/m, pN/m, zN.h, zN.h
	wN, vN.h[I]
.h	wN, vN[I]
	xN, vN.h[I]
.h	xN, vN[I]
	xN, vN.s[I]
.s	xN, vN[I]
	wN, vN.b[I]
.b	wN, vN[I]
	xN, vN.b[I]
.b	xN, vN[I]
	zN.b, pN, { zN.b, zN.b }
	zN.d, pN, { zN.d, zN.d }
	zN.h, pN, { zN.h, zN.h }
	zN.s, pN, { zN.s, zN.s }
	bN, bN
	bN, bN, bN
	zN.h, { zN.d - zN.d }
	xN, wN, I
	xN, wN
	xN, wN, #H
	xN, wN, I, mul #H
	xN, wN, #H, mul #H
	xN, pN.b, wN
	xN, pN.d, wN
	xN, pN.h, wN
	xN, pN.s, wN
	sN, hN, hN
	dN, sN, sN
	sN, hN, vN.h[I]
.h	sN, hN, vN[I]
	dN, sN, vN.s[I]
.s	dN, sN, vN[I]
	zN.b, { zN.s - zN.s }, #H
	zN.h, { zN.d - zN.d }, #H
	zN.b, { zN.h, zN.h }, #H
	zN.h, { zN.s, zN.s }, #H
	bN, hN, #H
	hN, sN, #H
	sN, dN, #H
	bN, bN, #H
	zN.b, zN.h
	zN.h, zN.s
	zN.s, zN.d
	vN.16b, vN.8h
	bN, hN
	vN.8b, vN.8h
	zN.d, zN.s, #H
	zN.h, zN.b, #H
	zN.s, zN.h, #H
	vN.8h, vN.16b, #H
	vN.2d, vN.2s, #H
	vN.4s, vN.4h, #H
	vN.2d, vN.4s, #H
	vN.4s, vN.8h, #H
	vN.8h, vN.8b, #H
	{ zN.d }, pN, [xN, zN.d]
	{ zN.d }, pN, [zN.d]
	{ zN.d }, pN, [zN.d, #H]
	{ zN.d }, pN, [xN, zN.d, sxtw]
	{ zN.d }, pN, [xN, zN.d, uxtw]
	{ zN.s }, pN, [zN.s]
	{ zN.s }, pN, [zN.s, #H]
	{ zN.s }, pN, [xN, zN.s, sxtw]
	{ zN.s }, pN, [xN, zN.s, uxtw]
	{ zN.d }, pN, [xN, zN.d, lsl #I]
	{ zN.d }, pN, [xN, zN.d, sxtw #I]
	{ zN.d }, pN, [xN, zN.d, uxtw #I]
	{ zN.s }, pN, [xN, zN.s, sxtw #I]
	{ zN.s }, pN, [xN, zN.s, uxtw #I]
	{ zN.q }, pN, [zN.d]
	{ zN.q }, pN, [zN.d, xN]
	{ zN.b }, pN, [xN, xN]
	{ zN.b, zN.b }, pnN, [xN, xN]
	{ zN.b, zN.b }, pnN, [xN]
	{ zN.b, zN.b }, pnN, [xN, #H, mul vl]
	{ zN.b - zN.b }, pnN, [xN, xN]
	{ zN.b - zN.b }, pnN, [xN]
	{ zN.b - zN.b }, pnN, [xN, #H, mul vl]
	{ zN.b, zN.b, zN.b, zN.b }, pnN, [xN, xN]
	{ zN.b, zN.b, zN.b, zN.b }, pnN, [xN]
	{ zN.b, zN.b, zN.b, zN.b }, pnN, [xN, #H, mul vl]
	{ zN.d }, pN, [xN, xN]
	{ zN.d }, pN, [xN]
	{ zN.d }, pN, [xN, #H, mul vl]
	{ zN.h }, pN, [xN, xN]
	{ zN.h }, pN, [xN]
	{ zN.h }, pN, [xN, #H, mul vl]
	{ zN.b }, pN, [xN]
	{ zN.b }, pN, [xN, #H, mul vl]
	{ zN.s }, pN, [xN, xN]
	{ zN.s }, pN, [xN]
	{ zN.s }, pN, [xN, #H, mul vl]
	{ zN.d }, pN, [xN, xN, lsl #I]
	{ zN.d, zN.d }, pnN, [xN, xN, lsl #I]
	{ zN.d, zN.d }, pnN, [xN]
	{ zN.d, zN.d }, pnN, [xN, #H, mul vl]
	{ zN.d - zN.d }, pnN, [xN, xN, lsl #I]
	{ zN.d - zN.d }, pnN, [xN]
	{ zN.d - zN.d }, pnN, [xN, #H, mul vl]
	{ zN.d, zN.d, zN.d, zN.d }, pnN, [xN, xN, lsl #I]
	{ zN.d, zN.d, zN.d, zN.d }, pnN, [xN]
	{ zN.d, zN.d, zN.d, zN.d }, pnN, [xN, #H, mul vl]
	{ zN.q }, pN, [xN, xN, lsl #I]
	{ zN.q }, pN, [xN]
	{ zN.q }, pN, [xN, #H, mul vl]
	{ zN.h }, pN, [xN, xN, lsl #I]
	{ zN.h, zN.h }, pnN, [xN, xN, lsl #I]
	{ zN.h, zN.h }, pnN, [xN]
	{ zN.h, zN.h }, pnN, [xN, #H, mul vl]
	{ zN.h - zN.h }, pnN, [xN, xN, lsl #I]
	{ zN.h - zN.h }, pnN, [xN]
	{ zN.h - zN.h }, pnN, [xN, #H, mul vl]
	{ zN.h, zN.h, zN.h, zN.h }, pnN, [xN, xN, lsl #I]
	{ zN.h, zN.h, zN.h, zN.h }, pnN, [xN]
	{ zN.h, zN.h, zN.h, zN.h }, pnN, [xN, #H, mul vl]
	{ zN.s }, pN, [xN, xN, lsl #I]
	{ zN.s, zN.s }, pnN, [xN, xN, lsl #I]
	{ zN.s, zN.s }, pnN, [xN]
	{ zN.s, zN.s }, pnN, [xN, #H, mul vl]
	{ zN.s - zN.s }, pnN, [xN, xN, lsl #I]
	{ zN.s - zN.s }, pnN, [xN]
	{ zN.s - zN.s }, pnN, [xN, #H, mul vl]
	{ zN.s, zN.s, zN.s, zN.s }, pnN, [xN, xN, lsl #I]
	{ zN.s, zN.s, zN.s, zN.s }, pnN, [xN]
	{ zN.s, zN.s, zN.s, zN.s }, pnN, [xN, #H, mul vl]
	{zaNh.b[wN, I]}, pN, [xN]
	{zaNh.b[wN, I]}, pN, [xN, xN]
	{zaNh.d[wN, I]}, pN, [xN]
	{zaNh.d[wN, I]}, pN, [xN, xN, lsl #I]
	{zaNh.h[wN, I]}, pN, [xN]
	{zaNh.h[wN, I]}, pN, [xN, xN, lsl #I]
	{zaNh.q[wN, I]}, pN, [xN]
	{zaNh.q[wN, I]}, pN, [xN, xN, lsl #I]
	{zaNh.s[wN, I]}, pN, [xN]
	{zaNh.s[wN, I]}, pN, [xN, xN, lsl #I]
	{zaNv.b[wN, I]}, pN, [xN]
	{zaNv.b[wN, I]}, pN, [xN, xN]
	{zaNv.d[wN, I]}, pN, [xN]
	{zaNv.d[wN, I]}, pN, [xN, xN, lsl #I]
	{zaNv.h[wN, I]}, pN, [xN]
	{zaNv.h[wN, I]}, pN, [xN, xN, lsl #I]
	{zaNv.q[wN, I]}, pN, [xN]
	{zaNv.q[wN, I]}, pN, [xN, xN, lsl #I]
	{zaNv.s[wN, I]}, pN, [xN]
	{zaNv.s[wN, I]}, pN, [xN, xN, lsl #I]
	{ zN.b, zN.b }, pN, [xN, xN]
	{ zN.b, zN.b }, pN, [xN]
	{ zN.b, zN.b }, pN, [xN, #H, mul vl]
	{ zN.d, zN.d }, pN, [xN, xN, lsl #I]
	{ zN.d, zN.d }, pN, [xN]
	{ zN.d, zN.d }, pN, [xN, #H, mul vl]
	{ zN.h, zN.h }, pN, [xN, xN, lsl #I]
	{ zN.h, zN.h }, pN, [xN]
	{ zN.h, zN.h }, pN, [xN, #H, mul vl]
	{ zN.q, zN.q }, pN, [xN, xN, lsl #I]
	{ zN.q, zN.q }, pN, [xN]
	{ zN.q, zN.q }, pN, [xN, #H, mul vl]
	{ zN.s, zN.s }, pN, [xN, xN, lsl #I]
	{ zN.s, zN.s }, pN, [xN]
	{ zN.s, zN.s }, pN, [xN, #H, mul vl]
	{ zN.b, zN.b, zN.b }, pN, [xN, xN]
	{ zN.b - zN.b }, pN, [xN, xN]
	{ zN.b, zN.b, zN.b }, pN, [xN]
	{ zN.b - zN.b }, pN, [xN]
	{ zN.b, zN.b, zN.b }, pN, [xN, #H, mul vl]
	{ zN.b - zN.b }, pN, [xN, #H, mul vl]
	{ zN.d, zN.d, zN.d }, pN, [xN, xN, lsl #I]
	{ zN.d - zN.d }, pN, [xN, xN, lsl #I]
	{ zN.d, zN.d, zN.d }, pN, [xN]
	{ zN.d - zN.d }, pN, [xN]
	{ zN.d, zN.d, zN.d }, pN, [xN, #H, mul vl]
	{ zN.d - zN.d }, pN, [xN, #H, mul vl]
	{ zN.h, zN.h, zN.h }, pN, [xN, xN, lsl #I]
	{ zN.h - zN.h }, pN, [xN, xN, lsl #I]
	{ zN.h, zN.h, zN.h }, pN, [xN]
	{ zN.h - zN.h }, pN, [xN]
	{ zN.h, zN.h, zN.h }, pN, [xN, #H, mul vl]
	{ zN.h - zN.h }, pN, [xN, #H, mul vl]
	{ zN.q, zN.q, zN.q }, pN, [xN, xN, lsl #I]
	{ zN.q - zN.q }, pN, [xN, xN, lsl #I]
	{ zN.q, zN.q, zN.q }, pN, [xN]
	{ zN.q - zN.q }, pN, [xN]
	{ zN.q, zN.q, zN.q }, pN, [xN, #H, mul vl]
	{ zN.q - zN.q }, pN, [xN, #H, mul vl]
	{ zN.s, zN.s, zN.s }, pN, [xN, xN, lsl #I]
	{ zN.s - zN.s }, pN, [xN, xN, lsl #I]
	{ zN.s, zN.s, zN.s }, pN, [xN]
	{ zN.s - zN.s }, pN, [xN]
	{ zN.s, zN.s, zN.s }, pN, [xN, #H, mul vl]
	{ zN.s - zN.s }, pN, [xN, #H, mul vl]
	{ zN.b, zN.b, zN.b, zN.b }, pN, [xN, xN]
	{ zN.b, zN.b, zN.b, zN.b }, pN, [xN]
	{ zN.b, zN.b, zN.b, zN.b }, pN, [xN, #H, mul vl]
	{ zN.d, zN.d, zN.d, zN.d }, pN, [xN, xN, lsl #I]
	{ zN.d, zN.d, zN.d, zN.d }, pN, [xN]
	{ zN.d, zN.d, zN.d, zN.d }, pN, [xN, #H, mul vl]
	{ zN.h, zN.h, zN.h, zN.h }, pN, [xN, xN, lsl #I]
	{ zN.h, zN.h, zN.h, zN.h }, pN, [xN]
	{ zN.h, zN.h, zN.h, zN.h }, pN, [xN, #H, mul vl]
	{ zN.q, zN.q, zN.q, zN.q }, pN, [xN, xN, lsl #I]
	{ zN.q, zN.q, zN.q, zN.q }, pN, [xN]
	{ zN.q, zN.q, zN.q, zN.q }, pN, [xN, #H, mul vl]
	{ zN.s, zN.s, zN.s, zN.s }, pN, [xN, xN, lsl #I]
	{ zN.s, zN.s, zN.s, zN.s }, pN, [xN]
	{ zN.s, zN.s, zN.s, zN.s }, pN, [xN, #H, mul vl]
	hN,  [xN]
	dN,  [xN]
	sN,  [xN]
	wN, wN, [xN, #I]!
	xN, xN, [xN, #I]!
	wN, [xN, #I]!
	xN, [xN, #I]!
	wN, xN, [xN]
	wN, wN, wN, [xN]
	wN, xN, xN, [xN]
	{ zN.d }, pN, [zN.d, xN]
	{ zN.s }, pN, [zN.s, xN]
	{ zN.d, zN.d }, zN.s
	{ zN.d - zN.d }, { zN.s, zN.s }
	{ zN.h - zN.h }, { zN.b, zN.b }
	{ zN.s - zN.s }, { zN.h, zN.h }
	xN, #H, cN, cN, #H
	#H, cN, cN, #H, xN, xN
	#H, cN, cN, #H
	#H, cN, cN, #H, xN
	zN.b, { zN.b }, zN.b
	zN.d, { zN.d }, zN.d
	zN.h, { zN.h }, zN.h
	zN.s, { zN.s }, zN.s
	zN.b, { zN.b, zN.b }, zN.b
	zN.d, { zN.d, zN.d }, zN.d
	zN.h, { zN.h, zN.h }, zN.h
	zN.s, { zN.s, zN.s }, zN.s
	vN.16b, { vN.16b, vN.16b, vN.16b, vN.16b }, vN.16b
.16b	vN, { vN, vN, vN, vN }, vN
	vN.16b, { vN.16b }, vN.16b
.16b	vN, { vN }, vN
	vN.16b, { vN.16b, vN.16b, vN.16b }, vN.16b
.16b	vN, { vN, vN, vN }, vN
	vN.16b, { vN.16b, vN.16b }, vN.16b
.16b	vN, { vN, vN }, vN
	vN.8b, { vN.16b, vN.16b, vN.16b, vN.16b }, vN.8b
.8b	vN, { vN, vN, vN, vN }, vN
	vN.8b, { vN.16b }, vN.8b
.8b	vN, { vN }, vN
	vN.8b, { vN.16b, vN.16b, vN.16b }, vN.8b
.8b	vN, { vN, vN, vN }, vN
	vN.8b, { vN.16b, vN.16b }, vN.8b
.8b	vN, { vN, vN }, vN
	xN, #H, I
	#H, I
	pN.b, pN.b, pN.b
	pN.d, pN.d, pN.d
	pN.h, pN.h, pN.h
	pN.s, pN.s, pN.s
	zN.q, zN.q, zN.q
	wN, vN.s[I]
.s	wN, vN[I]
	wN, I, mul #H
	wN, #H, mul #H
	wN, pN.b
	wN, pN.d
	wN, pN.h
	wN, pN.s
	{ zN.q, zN.q }, zN.q, zN.q
	{ zN.b - zN.b }, { zN.b - zN.b }
	{ zN.d - zN.d }, { zN.d - zN.d }
	{ zN.h - zN.h }, { zN.h - zN.h }
	{ zN.q - zN.q }, { zN.q - zN.q }
	{ pN.b, pN.b }, xN, xN
	{ pN.d, pN.d }, xN, xN
	{ pN.h, pN.h }, xN, xN
	{ pN.s, pN.s }, xN, xN
	pnN.b, xN, xN, I
	pnN.d, xN, xN, I
	pnN.h, xN, xN, I
	pnN.s, xN, xN, I
	pN.b, wN, wN
	pN.d, wN, wN
	pN.h, wN, wN
	pN.s, wN, wN
	pN.b, xN, xN
	pN.d, xN, xN
	pN.h, xN, xN
	pN.s, xN, xN
	vN.2d, vN.2d, vN.2d, #H
.2d	vN, vN, vN, #H
	{zaN.s}
	{zaN.h}
	{zaN.s,zaN.s}
	{zaN.s,zaN.s,zaN.s}
	{za}
	{zaN.d}
	{zaN.d, zaN.d}
	{zaN.d, zaN.d, zaN.d}
	{zaN.d, zaN.d, zaN.d, zaN.d}
	{zaN.d, zaN.d, zaN.d, zaN.d, zaN.d}
	{zaN.d, zaN.d, zaN.d, zaN.d, zaN.d, zaN.d}
	{zaN.d, zaN.d, zaN.d, zaN.d, zaN.d, zaN.d, zaN.d}
	{zaN.d, zaN.d, zaN.d, zaN.d, zaN.d, zaN.d, zaN.d, zaN.d}
	{}
	za.d[wN, H:H]
	za.d[wN, H:H, vgx2]
	za.d[wN, I, vgx2]
	za.d[wN, H:H, vgx4]
	za.d[wN, I, vgx4]
	{ zt0 }`;
export const LAYOUTS: string = `["rr",{},[0,0],[0,1]]
["rr",{},[1,0],[1,1]]
["rrrr",{},[2,0,1],[3,2],[2,3]]
["rrr",{},[2,0],[3,1],[2,2]]
["rr",{},[4,0],[4,1]]
["rr",{},[5,0],[5,1]]
["rrrr",{},[2,0,1],[2,2],[2,3]]
["rrr",{},[0,0],[0,1],[0,2]]
["rrr",{},[1,0],[1,1],[1,2]]
["rrii",{},[6,0],[6,1],[7,2],[8,3]]
["rrrrr",{},[9,0,1],[3,2],[3,3],[2,4]]
["rrrrr",{},[10,0,1],[3,2],[3,3],[2,4]]
["rrr",{},[2,0],[2,1],[2,2]]
["rrr",{},[5,0],[4,1],[4,2]]
["rrrr",{},[4,0,1],[4,2],[4,3]]
["rri",{},[6,0],[6,1],[11,2]]
["rrri",{},[6,0],[6,1],[1,2],[12,3]]
["rrri",{"3":0},[6,0],[6,1],[1,2]]
["rrrr",{},[2,0,2],[3,1],[2,0,2],[2,3]]
["rrr",{},[4,0],[4,1],[4,2]]
["rrr",{},[5,0],[5,1],[5,2]]
["rr",{},[5,0],[4,1]]
["rrr",{},[4,0],[3,1],[2,2]]
["rrii",{"0":12,"3":12},[13,1],[14,2],[15]]
["rrii",{"0":12,"3":0},[13,1],[14,2]]
["rrii",{"3":12},[0,0],[13,1],[14,2],[15]]
["rrii",{"3":0},[0,0],[13,1],[14,2]]
["rrri",{"0":12},[0,1],[0,2],[16,3]]
["rrri",{"0":12},[0,1],[0,2],[17,3]]
["rrri",{"0":12},[0,1],[0,2],[18,3]]
["rrri",{"0":12,"3":0},[0,1],[0,2]]
["rrri",{},[0,0],[0,1],[0,2],[16,3]]
["rrri",{},[0,0],[0,1],[0,2],[17,3]]
["rrri",{},[0,0],[0,1],[0,2],[18,3]]
["rrri",{"3":0},[0,0],[0,1],[0,2]]
["rrri",{"0":12,"1":10},[19],[0,2],[20,3]]
["rrri",{"0":12,"1":10,"3":16},[19],[0,2]]
["rrri",{"0":12},[13,1],[0,2],[21,3]]
["rrri",{"0":12,"3":8},[13,1],[0,2]]
["rrri",{"0":12},[13,1],[0,2],[22,3]]
["rrri",{"0":12,"3":16},[13,1],[0,2]]
["rrri",{"0":12},[13,1],[0,2],[20,3]]
["rrri",{"0":12,"3":24},[13,1],[0,2]]
["rrri",{"0":12},[13,1],[0,2],[23,3]]
["rrri",{"0":12,"3":32},[13,1],[0,2]]
["rrri",{"0":12},[13,1],[0,2],[24,3]]
["rrri",{"0":12,"3":40},[13,1],[0,2]]
["rrri",{"0":12},[13,1],[0,2],[25,3]]
["rrri",{"0":12,"3":48},[13,1],[0,2]]
["rrri",{"0":12},[13,1],[0,2],[26,3]]
["rrri",{"0":12,"3":56},[13,1],[0,2]]
["rrri",{"0":12},[13,1],[0,2],[27,3]]
["rrri",{"0":12,"3":0},[13,1],[0,2]]
["rrri",{"1":10},[0,0],[19],[0,2],[20,3]]
["rrri",{"1":10,"3":16},[0,0],[19],[0,2]]
["rrri",{},[0,0],[13,1],[0,2],[21,3]]
["rrri",{"3":8},[0,0],[13,1],[0,2]]
["rrri",{},[0,0],[13,1],[0,2],[22,3]]
["rrri",{"3":16},[0,0],[13,1],[0,2]]
["rrri",{},[0,0],[13,1],[0,2],[20,3]]
["rrri",{"3":24},[0,0],[13,1],[0,2]]
["rrri",{},[0,0],[13,1],[0,2],[23,3]]
["rrri",{"3":32},[0,0],[13,1],[0,2]]
["rrri",{},[0,0],[13,1],[0,2],[24,3]]
["rrri",{"3":40},[0,0],[13,1],[0,2]]
["rrri",{},[0,0],[13,1],[0,2],[25,3]]
["rrri",{"3":48},[0,0],[13,1],[0,2]]
["rrri",{},[0,0],[13,1],[0,2],[26,3]]
["rrri",{"3":56},[0,0],[13,1],[0,2]]
["rrri",{},[0,0],[13,1],[0,2],[27,3]]
["rrri",{"3":0},[0,0],[13,1],[0,2]]
["rrii",{"0":14,"3":12},[6,1],[14,2],[15]]
["rrii",{"0":14,"3":0},[6,1],[14,2]]
["rrii",{"3":12},[1,0],[6,1],[14,2],[15]]
["rrii",{"3":0},[1,0],[6,1],[14,2]]
["rrri",{"0":14},[1,1],[1,2],[28,3]]
["rrri",{"0":14},[1,1],[1,2],[29,3]]
["rrri",{"0":14},[1,1],[1,2],[30,3]]
["rrri",{"0":14,"3":0},[1,1],[1,2]]
["rrri",{},[1,0],[1,1],[1,2],[28,3]]
["rrri",{},[1,0],[1,1],[1,2],[29,3]]
["rrri",{},[1,0],[1,1],[1,2],[30,3]]
["rrri",{"3":0},[1,0],[1,1],[1,2]]
["rrri",{"0":14},[6,1],[0,2],[21,3]]
["rrri",{"0":14,"3":8},[6,1],[0,2]]
["rrri",{"0":14},[6,1],[0,2],[22,3]]
["rrri",{"0":14,"3":16},[6,1],[0,2]]
["rrri",{"0":14},[6,1],[0,2],[20,3]]
["rrri",{"0":14,"3":32},[6,1],[0,2]]
["rrri",{"0":14},[6,1],[0,2],[24,3]]
["rrri",{"0":14,"3":40},[6,1],[0,2]]
["rrri",{"0":14},[6,1],[0,2],[25,3]]
["rrri",{"0":14,"3":48},[6,1],[0,2]]
["rrri",{"0":14},[6,1],[0,2],[26,3]]
["rrri",{"0":14,"3":0},[6,1],[0,2]]
["rrri",{},[1,0],[6,1],[0,2],[21,3]]
["rrri",{"3":8},[1,0],[6,1],[0,2]]
["rrri",{},[1,0],[6,1],[0,2],[22,3]]
["rrri",{"3":16},[1,0],[6,1],[0,2]]
["rrri",{},[1,0],[6,1],[0,2],[20,3]]
["rrri",{"3":32},[1,0],[6,1],[0,2]]
["rrri",{},[1,0],[6,1],[0,2],[24,3]]
["rrri",{"3":40},[1,0],[6,1],[0,2]]
["rrri",{},[1,0],[6,1],[0,2],[25,3]]
["rrri",{"3":48},[1,0],[6,1],[0,2]]
["rrri",{},[1,0],[6,1],[0,2],[26,3]]
["rrri",{"3":0},[1,0],[6,1],[0,2]]
["rrri",{"0":14,"1":8},[19],[1,2],[23,3]]
["rrri",{"0":14,"1":8,"3":24},[19],[1,2]]
["rrri",{"0":14},[6,1],[1,2],[23,3]]
["rrri",{"0":14,"3":56},[6,1],[1,2]]
["rrri",{"0":14},[6,1],[1,2],[27,3]]
["rrri",{"0":14,"3":24},[6,1],[1,2]]
["rrri",{"1":8},[1,0],[19],[1,2],[23,3]]
["rrri",{"1":8,"3":24},[1,0],[19],[1,2]]
["rrri",{},[1,0],[6,1],[1,2],[23,3]]
["rrri",{"3":56},[1,0],[6,1],[1,2]]
["rrri",{},[1,0],[6,1],[1,2],[27,3]]
["rrri",{"3":24},[1,0],[6,1],[1,2]]
["rr",{},[31,0],[4,1]]
["rr",{},[32,0],[5,1]]
["rr",{},[33,0],[4,1]]
["rr",{},[32,0],[4,1]]
["rr",{},[31,0],[5,1]]
["rrii",{"1":10,"2":0,"3":0},[13,0],[19]]
["rrii",{"0":10,"2":0,"3":0},[19],[13,1]]
["rrii",{"3":12},[13,0],[13,1],[14,2],[15]]
["rrii",{"3":0},[13,0],[13,1],[14,2]]
["rrri",{"1":10},[13,0],[19],[0,2],[20,3]]
["rrri",{"1":10,"3":16},[13,0],[19],[0,2]]
["rrri",{"0":10},[19],[13,1],[0,2],[20,3]]
["rrri",{"0":10,"3":16},[19],[13,1],[0,2]]
["rrri",{},[13,0],[13,1],[0,2],[21,3]]
["rrri",{"3":8},[13,0],[13,1],[0,2]]
["rrri",{},[13,0],[13,1],[0,2],[22,3]]
["rrri",{"3":16},[13,0],[13,1],[0,2]]
["rrri",{},[13,0],[13,1],[0,2],[20,3]]
["rrri",{"3":24},[13,0],[13,1],[0,2]]
["rrri",{},[13,0],[13,1],[0,2],[23,3]]
["rrri",{"3":32},[13,0],[13,1],[0,2]]
["rrri",{},[13,0],[13,1],[0,2],[24,3]]
["rrri",{"3":40},[13,0],[13,1],[0,2]]
["rrri",{},[13,0],[13,1],[0,2],[25,3]]
["rrri",{"3":48},[13,0],[13,1],[0,2]]
["rrri",{},[13,0],[13,1],[0,2],[26,3]]
["rrri",{"3":56},[13,0],[13,1],[0,2]]
["rrri",{},[13,0],[13,1],[0,2],[27,3]]
["rrri",{"3":0},[13,0],[13,1],[0,2]]
["rrii",{"1":8,"2":0,"3":0},[6,0],[19]]
["rrii",{"0":8,"2":0,"3":0},[19],[6,1]]
["rrii",{"3":12},[6,0],[6,1],[14,2],[15]]
["rrii",{"3":0},[6,0],[6,1],[14,2]]
["rrri",{},[6,0],[6,1],[0,2],[21,3]]
["rrri",{"3":8},[6,0],[6,1],[0,2]]
["rrri",{},[6,0],[6,1],[0,2],[22,3]]
["rrri",{"3":16},[6,0],[6,1],[0,2]]
["rrri",{},[6,0],[6,1],[0,2],[20,3]]
["rrri",{"3":32},[6,0],[6,1],[0,2]]
["rrri",{},[6,0],[6,1],[0,2],[24,3]]
["rrri",{"3":40},[6,0],[6,1],[0,2]]
["rrri",{},[6,0],[6,1],[0,2],[25,3]]
["rrri",{"3":48},[6,0],[6,1],[0,2]]
["rrri",{},[6,0],[6,1],[0,2],[26,3]]
["rrri",{"3":0},[6,0],[6,1],[0,2]]
["rrri",{"1":8},[6,0],[19],[1,2],[23,3]]
["rrri",{"1":8,"3":24},[6,0],[19],[1,2]]
["rrri",{"0":8},[19],[6,1],[1,2],[23,3]]
["rrri",{"0":8,"3":24},[19],[6,1],[1,2]]
["rrri",{},[6,0],[6,1],[1,2],[23,3]]
["rrri",{"3":56},[6,0],[6,1],[1,2]]
["rrri",{},[6,0],[6,1],[1,2],[27,3]]
["rrri",{"3":24},[6,0],[6,1],[1,2]]
["rrr",{},[34,0,1],[35,0,1],[34,0,1],[35,0,1],[36,2]]
["rrrirr",{"0":15,"1":15},[37,2],[38,3],[34,4],[35,4],[34,5],[35,5]]
["rrrirr",{"0":15,"1":15},[37,2],[38,3],[39,4],[40,4],[36,5]]
["rrrir",{"0":15,"1":15},[37,2],[38,3],[34,4],[35,4]]
["rrr",{},[41,0,1],[42,0,1],[41,0,1],[42,0,1],[36,2]]
["rrrirr",{"0":15,"1":15},[37,2],[38,3],[41,4],[42,4],[41,5],[42,5]]
["rrrirr",{"0":15,"1":15},[37,2],[38,3],[43,4],[44,4],[45,4],[46,4],[36,5]]
["rrrirr",{"0":15,"1":15},[37,2],[38,3],[47,4],[48,4],[36,5]]
["rrrir",{"0":15,"1":15},[37,2],[38,3],[41,4],[42,4]]
["rrii",{"3":0},[2,0,1],[2,0,1],[49,2]]
["rrii",{"3":8},[2,0,1],[2,0,1],[50,2]]
["rrii",{"2":0,"3":8},[2,0,1],[2,0,1],[51],[52]]
["ri",{},[1,0],[53,1]]
["ri",{},[1,0],[54,1]]
["rrr",{},[2,0],[2,1],[2,2],[55]]
["rrr",{},[2,0],[2,1],[2,2],[56]]
["rrr",{},[2,0],[2,1],[2,2],[57]]
["rrri",{},[34,0,1],[35,0,1],[34,0,1],[35,0,1],[2,2],[58,3]]
["rrri",{},[41,0,1],[42,0,1],[41,0,1],[42,0,1],[2,2],[58,3]]
["rrr",{},[2,0,1],[2,0,1],[2,2]]
["rrr",{},[4,0,1],[4,2]]
["rr",{},[2,0,1],[2,0,1]]
["rri",{"0":12},[0,1],[59,2]]
["rri",{},[0,0],[0,1],[59,2]]
["rrri",{"0":12},[0,1],[0,2],[60,3]]
["rrri",{},[0,0],[0,1],[0,2],[60,3]]
["rri",{"0":14},[1,1],[61,2]]
["rri",{},[1,0],[1,1],[61,2]]
["rrri",{"0":14},[1,1],[1,2],[62,3]]
["rrri",{},[1,0],[1,1],[1,2],[62,3]]
["rrrr",{},[63,0],[63,1],[63,2,3]]
["rrrr",{},[63,0],[63,1,2,3],[63,1,2,3]]
["rrrr",{},[63,0,2,3],[63,1],[63,0,2,3]]
["rrrr",{},[63,0,1],[63,0,1],[63,2,3]]
["rrrr",{},[63,0],[63,1],[63,2],[63,3]]
["rri",{},[13,0],[0,1],[59,2]]
["rri",{},[6,0],[1,1],[61,2]]
["rri",{},[2,0,1],[2,0,1],[64,2]]
["rri",{},[2,0,1],[2,0,1],[65,2]]
["rri",{},[2,0,1],[2,0,1],[59,2]]
["rri",{},[2,0,1],[2,0,1],[61,2]]
["r",{},[1,0]]
["rrri",{},[2,0,2],[3,1],[2,0,2],[66,3]]
["rrri",{},[2,0,2],[3,1],[2,0,2],[67,3]]
["rrri",{},[2,0,2],[3,1],[2,0,2],[68,3]]
["rrri",{},[2,0,2],[3,1],[2,0,2],[69,3]]
["rri",{},[2,0],[2,1],[66,2]]
["rri",{},[2,0],[2,1],[67,2]]
["rri",{},[2,0],[2,1],[68,2]]
["rri",{},[2,0],[2,1],[69,2]]
["rrr",{},[1,0,1],[6,2]]
["rr",{},[1,0,1]]
["",{}]
["",{},[15]]
["",{},[70]]
["i",{},[71,0]]
["",{},[72]]
["",{},[73]]
["",{},[74]]
["",{},[75]]
["i",{},[76,0]]
["rrrr",{},[4,0],[4,1],[4,2],[4,3]]
["rrrr",{},[2,0,1],[2,0,1],[2,2],[2,3]]
["ii",{"0":1},[77,1]]
["ii",{"0":2},[77,1]]
["ii",{"0":3},[77,1]]
["ii",{"0":4},[77,1]]
["ii",{"0":5},[77,1]]
["ii",{"0":6},[77,1]]
["ii",{"0":7},[77,1]]
["ii",{"0":8},[77,1]]
["ii",{"0":9},[77,1]]
["ii",{"0":10},[77,1]]
["ii",{"0":11},[77,1]]
["ii",{"0":12},[77,1]]
["ii",{"0":13},[77,1]]
["ii",{"0":14},[77,1]]
["ii",{"0":15},[77,1]]
["ii",{"0":0},[77,1]]
["rrrri",{},[5,0,1],[5,2],[4,3],[58,4]]
["rrrri",{},[4,0,1],[4,2],[4,3],[58,4]]
["rr",{},[4,0],[5,1]]
["rr",{},[2,0],[2,1]]
["rr",{},[34,0],[35,0],[2,1]]
["rrrr",{},[34,0,1],[35,0,1],[2,2],[2,3]]
["rrrr",{},[41,0,1],[42,0,1],[2,2],[2,3]]
["rr",{},[32,0],[33,1]]
["rr",{},[2,0],[34,1],[35,1]]
["rrrirri",{"0":15,"1":15},[37,2],[38,3],[34,4],[35,4],[36,5],[58,6]]
["rrrirri",{"0":15,"1":15},[37,2],[38,3],[41,4],[42,4],[36,5],[58,6]]
["rrrri",{},[2,0,1],[2,2],[78,3],[58,4]]
["rrrr",{},[5,0,1],[5,2],[5,3]]
["rrr",{},[34,0,1],[35,0,1],[34,0,1],[35,0,1],[34,2],[35,2]]
["rrr",{},[41,0,1],[42,0,1],[41,0,1],[42,0,1],[41,2],[42,2]]
["rrrri",{},[4,0,1],[4,2],[79,3],[38,4]]
["rrrri",{},[2,0,1],[2,2],[78,3],[38,4]]
["rrrirri",{"0":15,"1":15},[37,2],[80,3],[81,3],[2,4],[36,5],[38,6]]
["rrrirr",{"0":15,"1":15},[37,2],[80,3],[81,3],[2,4],[36,5]]
["rrrirr",{"0":15,"1":15},[37,2],[82,3],[83,3],[34,4],[35,4],[34,5],[35,5]]
["rrrirri",{"0":15,"1":15},[37,2],[82,3],[83,3],[34,4],[35,4],[36,5],[38,6]]
["rrrirr",{"0":15,"1":15},[37,2],[82,3],[83,3],[39,4],[40,4],[36,5]]
["rrrirr",{"0":15,"1":15},[37,2],[82,3],[83,3],[41,4],[42,4],[41,5],[42,5]]
["rrrirri",{"0":15,"1":15},[37,2],[82,3],[83,3],[41,4],[42,4],[36,5],[38,6]]
["rrrirr",{"0":15,"1":15},[37,2],[82,3],[83,3],[43,4],[44,4],[45,4],[46,4],[36,5]]
["rrrirr",{"0":15,"1":15},[37,2],[82,3],[83,3],[47,4],[48,4],[36,5]]
["rrrirri",{"0":15,"1":15},[37,2],[38,3],[34,4],[35,4],[36,5],[38,6]]
["rrrirri",{"0":15,"1":15},[37,2],[38,3],[41,4],[42,4],[36,5],[38,6]]
["rrrrr",{},[2,0,2],[3,1],[2,3],[2,4]]
["rrrr",{},[84,0,1],[85,2],[86,2],[87,3],[88,3]]
["rrrr",{},[10,0,1],[85,2],[86,2],[87,3],[88,3]]
["rrrr",{},[84,0,1],[85,2],[86,2],[89,3]]
["rrrr",{},[10,0,1],[85,2],[86,2],[89,3]]
["rrrr",{},[84,0,1],[90,2],[87,3],[88,3]]
["rrrr",{},[10,0,1],[90,2],[87,3],[88,3]]
["rrrr",{},[84,0,1],[90,2],[89,3]]
["rrrr",{},[10,0,1],[90,2],[89,3]]
["rrrrrr",{},[10,0,1],[3,2],[3,3],[2,4],[2,5]]
["rrrrrr",{},[84,0,1],[3,2],[3,3],[2,4],[2,5]]
["rrr",{},[34,0],[35,0],[34,1],[35,1],[34,2],[35,2]]
["rrr",{},[34,0],[35,0],[34,1],[35,1],[36,2]]
["rrr",{},[41,0],[42,0],[41,1],[42,1],[41,2],[42,2]]
["rrr",{},[41,0],[42,0],[41,1],[42,1],[36,2]]
["rrri",{},[2,0],[2,1],[78,2],[38,3]]
["rrrii",{},[0,0,1],[0,2],[91,3],[91,4]]
["rrrii",{},[1,0,1],[1,2],[92,3],[92,4]]
["rrrrri",{},[84,0,1],[34,2],[35,2],[2,3],[93,4],[58,5]]
["rrrrri",{},[10,0,1],[34,2],[35,2],[2,3],[93,4],[58,5]]
["rrii",{},[5,0,1],[49,2],[94,3]]
["rrii",{"3":0},[5,0,1],[49,2]]
["rrii",{"3":8},[5,0,1],[49,2],[52]]
["rrii",{},[4,0,1],[49,2],[94,3]]
["rrii",{"3":0},[4,0,1],[49,2]]
["rrii",{"3":8},[4,0,1],[49,2],[52]]
["rr",{},[1,0],[6,1]]
["",{},[95]]
["",{},[96]]
["i",{},[97,0]]
["rrr",{},[63,0],[63,1],[63,2]]
["rrrr",{},[63,0,1],[63,2],[63,3]]
["rrrr",{},[63,0,3],[63,1],[63,2],[63,0,3]]
["rrri",{},[2,0,1],[2,0,1],[2,2],[98,3]]
["rrrr",{},[0,0,1],[0,2],[6,3]]
["rrrr",{},[1,0,1],[1,2],[6,3]]
["rrrr",{},[99,0,1],[100,0,1],[99,2],[100,2],[6,3]]
["rrrr",{},[101,0,1],[102,0,1],[101,2],[102,2],[6,3]]
["rri",{},[0,0],[0,1],[103,2]]
["rii",{},[0,0],[92,1],[103,2]]
["rii",{},[1,0],[92,1],[103,2]]
["rri",{},[1,0],[1,1],[103,2]]
["ri",{},[0,0],[77,1]]
["ri",{},[1,0],[77,1]]
["riii",{},[0,0],[91,1],[8,2],[104,3]]
["rrii",{},[0,0],[0,1],[8,2],[104,3]]
["riii",{},[1,0],[91,1],[8,2],[104,3]]
["rrii",{},[1,0],[1,1],[8,2],[104,3]]
["rrrrii",{},[2,0,1],[2,2],[36,3],[105,4],[106,5]]
["rrrrii",{},[2,0,1],[2,2],[78,3],[58,4],[106,5]]
["rrrri",{},[2,0,1],[2,2],[2,3],[106,4]]
["",{},[107]]
["",{},[108]]
["rrrr",{},[0,0,2],[3,1],[0,0,2],[2,3]]
["rrrr",{},[1,0,2],[3,1],[1,0,2],[2,3]]
["rrrr",{},[31,0,2],[3,1],[31,0,2],[2,3]]
["rrrr",{},[5,0,2],[3,1],[5,0,2],[2,3]]
["rrrr",{},[32,0,2],[3,1],[32,0,2],[2,3]]
["rrrr",{},[33,0,2],[3,1],[33,0,2],[2,3]]
["i",{"0":15}]
["i",{},[8,0]]
["rr",{},[4,0],[4,1],[51]]
["rr",{},[5,0],[5,1],[51]]
["rrri",{},[63,0],[3,1],[2,2],[109,3]]
["rrrr",{},[63,0],[3,1],[2,2],[2,3]]
["rrri",{},[63,0],[3,1],[2,2],[110,3]]
["rii",{"2":1},[1,0],[111,1]]
["rii",{"1":31,"2":1},[1,0]]
["rii",{"2":1},[1,0],[112,1]]
["rii",{},[1,0],[113,1],[68,2]]
["rii",{},[1,0],[91,1],[68,2]]
["rri",{},[1,0],[114,1],[115,2]]
["rrr",{},[1,0],[63,1],[63,2]]
["rrrrrr",{},[116,0,3],[116,1,4],[1,2,5]]
["rrrii",{"4":0},[2,0,1],[63,2],[117,3]]
["rrrii",{"3":0,"4":8},[2,0,1],[63,2],[51],[52]]
["rrrii",{"4":8},[2,0,1],[63,2],[118,3]]
["rrrr",{},[2,0,1],[3,2],[13,3]]
["rrrr",{},[2,0,1],[3,2],[6,3]]
["rrrr",{},[2,0,1],[3,2],[31,3]]
["rrrr",{},[2,0,1],[3,2],[5,3]]
["rrrr",{},[2,0,1],[3,2],[32,3]]
["rrrr",{},[2,0,1],[3,2],[33,3]]
["rrii",{"3":0},[2,0],[63,1],[117,2]]
["rrii",{"2":0,"3":8},[2,0],[63,1],[51],[52]]
["rrii",{"3":8},[2,0],[63,1],[118,2]]
["rrr",{},[0,0],[0,1],[1,2]]
["rrri",{},[0,0],[0,1],[0,2],[104,3]]
["rrri",{},[1,0],[1,1],[1,2],[104,3]]
["rrri",{"1":12,"2":12},[0,0],[119,3]]
["rrri",{},[0,0],[0,1,2],[119,3]]
["rrri",{"1":14,"2":14},[1,0],[119,3]]
["rrri",{},[1,0],[1,1,2],[119,3]]
["i",{"0":0}]
["rrii",{"3":1},[1,0,1],[111,2]]
["rrii",{"2":31,"3":1},[1,0,1]]
["rrii",{"3":1},[1,0,1],[112,2]]
["rrii",{},[1,0,1],[113,2],[68,3]]
["rrii",{},[1,0,1],[91,2],[68,3]]
["rrii",{"3":1},[2,0,1],[111,2]]
["rrii",{"2":31,"3":1},[2,0,1]]
["rrii",{"3":1},[2,0,1],[112,2]]
["rrii",{},[2,0,1],[113,2],[68,3]]
["rrii",{},[2,0,1],[91,2],[68,3]]
["rrr",{},[1,0,2],[63,1]]
["rrr",{},[2,0,1],[63,2]]
["i",{},[120,0]]
["i",{"0":4}]
["i",{"0":12}]
["i",{},[121,0]]
["ri",{},[2,0],[64,1]]
["ri",{},[2,0],[65,1]]
["ri",{},[2,0],[59,1]]
["ri",{},[2,0],[61,1]]
["rri",{},[2,0],[2,1],[8,2]]
["rri",{},[2,0],[2,1],[105,2]]
["rri",{},[2,0],[2,1],[38,2]]
["rri",{},[2,0],[2,1],[58,2]]
["rii",{"2":0},[2,0],[117,1]]
["rii",{"1":0,"2":8},[2,0],[51],[52]]
["rii",{"2":8},[2,0],[118,1]]
["rr",{},[2,0],[13,1]]
["rr",{},[2,0],[6,1]]
["rri",{},[2,0],[2,1],[28,2]]
["rri",{"2":0},[2,0],[2,1]]
["rri",{},[2,0],[2,1],[92,2]]
["rri",{},[2,0],[2,1],[12,2]]
["rri",{},[2,0],[2,1],[16,2]]
["rri",{},[2,0],[2,1],[91,2]]
["rri",{},[2,0],[2,1],[122,2]]
["rri",{},[2,0],[2,1],[123,2]]
["rri",{},[32,0],[4,1],[38,2]]
["rri",{},[33,0],[4,1],[58,2]]
["rri",{},[5,0],[4,1],[105,2]]
["rri",{},[31,0],[4,1],[8,2]]
["rr",{},[4,0],[0,1]]
["rri",{},[4,0],[4,1],[8,2]]
["rr",{},[5,0],[0,1]]
["rri",{},[5,0],[4,1],[58,2]]
["rr",{},[4,0],[1,1]]
["rri",{},[4,0],[4,1],[105,2]]
["rri",{},[5,0],[4,1],[38,2]]
["rri",{},[4,0],[4,1],[58,2]]
["rri",{},[4,0],[4,1],[38,2]]
["rri",{},[5,0],[4,1],[8,2]]
["rrrr",{},[63,0],[63,1,3],[63,2]]
["rrrr",{},[63,0,2],[63,1,3],[63,0,2]]
["rrrr",{},[63,0,1,3],[63,0,1,3],[63,2]]
["rrri",{},[2,0,1],[2,0,1],[2,2],[8,3]]
["rrrrri",{"3":300},[2,0,1],[3,2],[51],[124,4],[8,5]]
["rrrrri",{},[2,0,1],[3,2],[9,3],[124,4],[105,5]]
["rrrrri",{},[2,0,1],[3,2],[84,3],[124,4],[38,5]]
["rrrrri",{"5":0},[2,0,1],[3,2],[125,3],[124,4],[51]]
["rrrrri",{},[2,0,1],[3,2],[10,3],[124,4],[58,5]]
["rrri",{},[0,0],[0,1,2],[91,3]]
["rrri",{},[0,0],[0,1],[0,2],[91,3]]
["rrri",{},[1,0],[1,1,2],[92,3]]
["rrri",{},[1,0],[1,1],[1,2],[92,3]]
["rrri",{},[2,0,1],[2,0,1],[2,2],[49,3]]
["rri",{},[2,0],[39,1],[40,1],[49,2]]
["rrri",{},[4,0],[4,1],[4,2],[126,3]]
["rrri",{},[5,0],[5,1],[5,2],[127,3]]
["rrr",{},[32,0],[32,1],[32,2]]
["rrr",{},[33,0],[33,1],[33,2]]
["rr",{},[32,0],[32,1]]
["rr",{},[33,0],[33,1]]
["rr",{},[33,0],[5,1]]
["rrri",{},[2,0,2],[3,1],[2,0,2],[128,3]]
["rrrri",{},[2,0,2],[3,1],[2,0,2],[2,3],[98,4]]
["rrri",{},[5,0],[5,1],[5,2],[98,3]]
["rrri",{},[4,0],[4,1],[4,2],[98,3]]
["rrii",{},[5,0],[5,1],[8,2],[104,3]]
["rrii",{},[32,0],[32,1],[8,2],[104,3]]
["rrii",{},[33,0],[33,1],[8,2],[104,3]]
["rrr",{},[63,0],[3,1],[2,2],[129]]
["rr",{},[32,0],[32,1],[129]]
["rr",{},[33,0],[33,1],[129]]
["rr",{},[5,0],[5,1],[129]]
["rr",{},[4,0],[4,1],[129]]
["rrrrri",{},[2,0,2],[3,1],[2,3],[2,4],[106,5]]
["rrrri",{},[5,0,1],[5,2],[5,3],[106,4]]
["rrrri",{},[4,0,1],[4,2],[4,3],[106,4]]
["rrrrii",{},[5,0,1],[5,2],[4,3],[105,4],[106,5]]
["rrrrii",{},[4,0,1],[4,2],[4,3],[105,4],[106,5]]
["rrrrii",{},[4,0,1],[4,2],[4,3],[58,4],[106,5]]
["r",{},[5,0],[129]]
["r",{},[32,0],[129]]
["r",{},[33,0],[129]]
["rrri",{},[2,0,1],[63,2],[130,3]]
["rrri",{},[5,0],[5,1],[5,2],[104,3]]
["rrri",{},[32,0],[32,1],[32,2],[104,3]]
["rrri",{},[33,0],[33,1],[33,2],[104,3]]
["rr",{},[5,0],[32,1]]
["rr",{},[5,0],[33,1]]
["rr",{},[33,0],[32,1]]
["rr",{},[0,0],[5,1]]
["rr",{},[0,0],[32,1]]
["rr",{},[0,0],[33,1]]
["rr",{},[1,0],[5,1]]
["rr",{},[1,0],[32,1]]
["rr",{},[1,0],[33,1]]
["rrr",{},[2,0,1],[34,2],[35,2]]
["rr",{},[2,0],[41,1],[42,1]]
["rri",{},[0,0],[5,1],[69,2]]
["rri",{},[0,0],[32,1],[69,2]]
["rri",{},[0,0],[33,1],[69,2]]
["rri",{},[1,0],[5,1],[67,2]]
["rri",{},[1,0],[32,1],[67,2]]
["rri",{},[1,0],[33,1],[67,2]]
["rr",{},[34,0],[35,0],[34,1],[35,1]]
["rr",{},[41,0],[42,0],[41,1],[42,1]]
["rri",{},[5,0],[5,1],[67,2]]
["rri",{},[32,0],[32,1],[68,2]]
["rri",{},[33,0],[33,1],[69,2]]
["rri",{},[5,0],[5,1],[69,2]]
["rri",{},[4,0],[4,1],[67,2]]
["rri",{},[5,0],[5,1],[68,2]]
["rri",{},[4,0],[4,1],[69,2]]
["rri",{},[4,0],[4,1],[68,2]]
["rrrri",{},[5,0,1],[5,2],[79,3],[38,4]]
["ri",{},[2,0],[130,1]]
["rrrr",{},[5,0],[5,1],[5,2],[5,3]]
["rrrr",{},[32,0],[32,1],[32,2],[32,3]]
["rrrr",{},[33,0],[33,1],[33,2],[33,3]]
["rrri",{},[2,0,2],[3,1],[2,0,2],[131,3]]
["rrrri",{},[2,0,1],[2,2],[78,3],[8,4]]
["rrrri",{},[4,0,1],[4,2],[132,3],[8,4]]
["rrrirri",{"0":15,"1":15},[37,2],[133,3],[134,3],[2,4],[36,5],[8,6]]
["rrrirr",{"0":15,"1":15},[37,2],[133,3],[134,3],[2,4],[36,5]]
["rrrirr",{"0":15,"1":15},[37,2],[135,3],[136,3],[34,4],[35,4],[34,5],[35,5]]
["rrrirri",{"0":15,"1":15},[37,2],[135,3],[136,3],[34,4],[35,4],[36,5],[8,6]]
["rrrirr",{"0":15,"1":15},[37,2],[135,3],[136,3],[39,4],[40,4],[36,5]]
["rrrirr",{"0":15,"1":15},[37,2],[135,3],[136,3],[41,4],[42,4],[41,5],[42,5]]
["rrrirri",{"0":15,"1":15},[37,2],[135,3],[136,3],[41,4],[42,4],[36,5],[8,6]]
["rrrirr",{"0":15,"1":15},[37,2],[135,3],[136,3],[43,4],[44,4],[45,4],[46,4],[36,5]]
["rrrirr",{"0":15,"1":15},[37,2],[135,3],[136,3],[47,4],[48,4],[36,5]]
["rrrirri",{"0":15,"1":15},[37,2],[80,3],[81,3],[2,4],[36,5],[8,6]]
["rrrirri",{"0":15,"1":15},[37,2],[82,3],[83,3],[34,4],[35,4],[36,5],[8,6]]
["rrrirri",{"0":15,"1":15},[37,2],[82,3],[83,3],[41,4],[42,4],[36,5],[8,6]]
["rrrirri",{"0":15,"1":15},[37,2],[38,3],[34,4],[35,4],[36,5],[105,6]]
["rrrirri",{"0":15,"1":15},[37,2],[38,3],[41,4],[42,4],[36,5],[105,6]]
["rrrri",{},[2,0,1],[2,2],[36,3],[105,4]]
["rrrri",{},[32,0,1],[32,2],[79,3],[38,4]]
["rrrri",{},[33,0,1],[33,2],[4,3],[58,4]]
["rrrri",{},[5,0,1],[5,2],[4,3],[105,4]]
["rrrri",{},[4,0,1],[4,2],[4,3],[105,4]]
["rrrr",{},[9,0,1],[85,2],[86,2],[87,3],[88,3]]
["rrrr",{},[9,0,1],[85,2],[86,2],[89,3]]
["rrrr",{},[9,0,1],[90,2],[87,3],[88,3]]
["rrrr",{},[9,0,1],[90,2],[89,3]]
["rrrrrr",{},[9,0,1],[3,2],[3,3],[2,4],[2,5]]
["rri",{"2":1},[1,0],[4,1],[55]]
["ri",{},[5,0],[130,1]]
["ri",{},[32,0],[130,1]]
["ri",{},[33,0],[130,1]]
["rr",{},[32,0],[0,1]]
["rr",{},[33,0],[0,1]]
["rri",{"2":1},[4,0],[55],[1,1]]
["rr",{},[5,0],[1,1]]
["rr",{},[32,0],[1,1]]
["ri",{},[4,0],[130,1]]
["rrri",{},[32,0],[32,1],[79,2],[38,3]]
["rrri",{},[33,0],[33,1],[4,2],[58,3]]
["rrri",{},[5,0],[5,1],[4,2],[105,3]]
["rrri",{},[5,0],[5,1],[4,2],[58,3]]
["rrri",{},[4,0],[4,1],[4,2],[105,3]]
["rrri",{},[5,0],[5,1],[79,2],[38,3]]
["rrri",{},[4,0],[4,1],[4,2],[58,3]]
["rrri",{},[4,0],[4,1],[79,2],[38,3]]
["rrri",{},[2,0,2],[3,1],[2,0,2],[137,3]]
["rrri",{},[2,0],[2,1],[36,2],[105,3]]
["rrri",{},[2,0],[2,1],[78,2],[58,3]]
["rrri",{},[2,0,1],[2,0,1],[2,2],[38,3]]
["rr",{"0":14,"1":14}]
["rrrr",{},[2,0],[3,1],[6,2],[2,3]]
["rrri",{"3":0},[2,0],[3,1],[2,2]]
["rrri",{},[2,0],[3,1],[2,2],[91,3]]
["rrri",{},[2,0],[3,1],[2,2],[138,3]]
["rrrr",{},[2,0],[3,1],[6,2],[2,3],[57]]
["rrri",{},[2,0],[3,1],[2,2],[139,3]]
["rrrr",{},[2,0],[3,1],[6,2],[2,3],[55]]
["rrrr",{"3":14},[2,0],[3,1],[2,2]]
["rrrr",{},[2,0],[3,1],[2,2],[1,3]]
["rrri",{},[2,0],[3,1],[2,2],[140,3]]
["rrrr",{},[2,0],[3,1],[6,2],[2,3],[56]]
["rrr",{},[1,0],[6,1],[1,2]]
["i",{"0":2}]
["i",{"0":3}]
["i",{"0":5}]
["i",{"0":6}]
["i",{"0":16}]
["i",{"0":17},[141]]
["i",{"0":19},[142]]
["i",{"0":20}]
["i",{"0":22}]
["i",{},[143,0]]
["i",{"0":1}]
["i",{},[144,0]]
["rrrr",{},[2,0],[3,1],[2,2],[2,3]]
["rii",{},[2,0],[109,1],[109,2]]
["rir",{},[2,0],[109,1],[0,2]]
["rir",{},[2,0],[109,1],[1,2]]
["rri",{},[2,0],[0,1],[109,2]]
["rri",{},[2,0],[1,1],[109,2]]
["rrr",{},[2,0],[0,1],[0,2]]
["rrr",{},[2,0],[1,1],[1,2]]
["rrrirr",{"0":300,"1":300},[51],[124,2],[8,3],[3,4],[2,5]]
["rrrirr",{},[9,0,1],[124,2],[105,3],[3,4],[2,5]]
["rrrirr",{},[84,0,1],[124,2],[38,3],[3,4],[2,5]]
["rrrirr",{"3":0},[125,0,1],[124,2],[51],[3,4],[2,5]]
["rrrirr",{},[10,0,1],[124,2],[58,3],[3,4],[2,5]]
["rrr",{},[2,0,1],[0,2]]
["rrr",{},[2,0,1],[1,2]]
["rrr",{},[2,0,1],[2,2]]
["rrir",{},[4,0,1],[38,2],[0,3]]
["rriri",{},[4,0,1],[38,2],[4,3],[38,4]]
["rrir",{},[4,0,1],[58,2],[0,3]]
["rriri",{},[4,0,1],[58,2],[4,3],[58,4]]
["rrir",{},[4,0,1],[105,2],[1,3]]
["rriri",{},[4,0,1],[105,2],[4,3],[105,4]]
["rrir",{},[4,0,1],[8,2],[0,3]]
["rriri",{},[4,0,1],[8,2],[4,3],[8,4]]
["rrr",{"2":14},[6,0],[6,1]]
["rrr",{},[6,0],[6,1],[1,2]]
["i",{"0":15},[145]]
["rrr",{},[0,0],[3,1],[2,2]]
["rrr",{},[1,0],[3,1],[2,2]]
["rrr",{},[31,0],[3,1],[2,2]]
["rrr",{},[5,0],[3,1],[2,2]]
["rrr",{},[32,0],[3,1],[2,2]]
["rrr",{},[33,0],[3,1],[2,2]]
["rrrr",{},[2,0],[3,1],[6,2],[116,3]]
["rrrr",{},[34,0],[35,0],[146,1],[6,2],[1,3]]
["rrri",{"3":0},[34,0],[35,0],[146,1],[6,2]]
["rrri",{},[34,0],[35,0],[146,1],[6,2],[147,3]]
["rrrr",{},[148,0],[149,0],[146,1],[6,2],[1,3]]
["rrri",{"3":0},[148,0],[149,0],[146,1],[6,2]]
["rrri",{},[148,0],[149,0],[146,1],[6,2],[147,3]]
["rrrr",{},[41,0],[42,0],[146,1],[6,2],[1,3]]
["rrri",{"3":0},[41,0],[42,0],[146,1],[6,2]]
["rrri",{},[41,0],[42,0],[146,1],[6,2],[150,3]]
["rrrr",{},[151,0],[152,0],[153,0],[154,0],[146,1],[6,2],[1,3]]
["rrri",{"3":0},[151,0],[152,0],[153,0],[154,0],[146,1],[6,2]]
["rrri",{},[151,0],[152,0],[153,0],[154,0],[146,1],[6,2],[150,3]]
["rrri",{"3":0},[2,0],[3,1],[6,2]]
["rrri",{},[2,0],[3,1],[6,2],[155,3]]
["rrrr",{},[2,0],[3,1],[6,2],[116,3],[57]]
["rrrr",{},[34,0],[35,0],[146,1],[6,2],[1,3],[57]]
["rrrr",{},[148,0],[149,0],[146,1],[6,2],[1,3],[57]]
["rrrr",{},[41,0],[42,0],[146,1],[6,2],[1,3],[57]]
["rrrr",{},[151,0],[152,0],[153,0],[154,0],[146,1],[6,2],[1,3],[57]]
["rr",{},[156,0],[157,0],[158,0],[159,0],[6,1]]
["rrrr",{"3":14},[156,1],[157,1],[158,1],[159,1],[6,0,2],[160]]
["rrrr",{},[156,1],[157,1],[158,1],[159,1],[6,0,2],[1,3]]
["rr",{},[161,0],[162,0],[163,0],[164,0],[6,1]]
["rrrr",{"3":14},[161,1],[162,1],[163,1],[164,1],[6,0,2],[19]]
["rrrr",{},[161,1],[162,1],[163,1],[164,1],[6,0,2],[1,3]]
["rrrr",{},[2,0],[3,1],[6,2],[116,3],[55]]
["rrrr",{},[34,0],[35,0],[146,1],[6,2],[1,3],[55]]
["rrrr",{},[148,0],[149,0],[146,1],[6,2],[1,3],[55]]
["rrrr",{},[41,0],[42,0],[146,1],[6,2],[1,3],[55]]
["rrrr",{},[151,0],[152,0],[153,0],[154,0],[146,1],[6,2],[1,3],[55]]
["rr",{},[4,0],[6,1]]
["rrrr",{"3":14},[4,1],[6,0,2],[107]]
["rrrr",{},[4,1],[6,0,2],[1,3]]
["rr",{},[5,0],[6,1]]
["rrrr",{"3":14},[5,1],[6,0,2],[52]]
["rrrr",{},[5,1],[6,0,2],[1,3]]
["rrri",{},[2,0],[3,1],[6,2],[92,3]]
["rrri",{},[2,0],[3,1],[6,2],[165,3]]
["rrri",{},[2,0],[3,1],[6,2],[166,3]]
["rrri",{},[2,0],[3,1],[6,2],[167,3]]
["rrrr",{},[2,0],[3,1],[6,2],[116,3],[56]]
["rrri",{},[2,0],[3,1],[6,2],[168,3]]
["rrri",{},[2,0],[3,1],[6,2],[169,3]]
["rrrr",{"3":14},[4,1],[6,0,2],[55]]
["rrrr",{"3":14},[4,1],[6,0,2],[52]]
["rrrr",{"3":14},[5,1],[6,0,2],[170]]
["rrrr",{"3":14},[5,1],[6,0,2],[56]]
["rrrr",{"3":14},[4,1],[6,0,2],[170]]
["rrrr",{"3":14},[5,1],[6,0,2],[55]]
["rrrr",{"3":14},[4,1],[6,0,2],[56]]
["rr",{},[171,0],[172,0],[173,0],[6,1]]
["rrrr",{"3":14},[171,1],[172,1],[173,1],[6,0,2],[174]]
["rrrr",{},[171,1],[172,1],[173,1],[6,0,2],[1,3]]
["rr",{},[175,0],[176,0],[177,0],[6,1]]
["rrrr",{"3":14},[175,1],[176,1],[177,1],[6,0,2],[178]]
["rrrr",{},[175,1],[176,1],[177,1],[6,0,2],[1,3]]
["rr",{},[179,0],[180,0],[6,1]]
["rrrr",{"3":14},[179,1],[180,1],[6,0,2],[19]]
["rrrr",{},[179,1],[180,1],[6,0,2],[1,3]]
["rr",{},[181,0],[182,0],[6,1]]
["rrrr",{"3":14},[181,1],[182,1],[6,0,2],[107]]
["rrrr",{},[181,1],[182,1],[6,0,2],[1,3]]
["rrrr",{},[34,0],[35,0],[146,1],[6,2],[1,3],[56]]
["rrrr",{},[148,0],[149,0],[146,1],[6,2],[1,3],[56]]
["rrrr",{},[41,0],[42,0],[146,1],[6,2],[1,3],[56]]
["rrrr",{},[151,0],[152,0],[153,0],[154,0],[146,1],[6,2],[1,3],[56]]
["rrirrr",{"0":300,"5":14},[51],[124,1],[8,2],[3,3],[6,4]]
["rrirrr",{"0":300},[51],[124,1],[8,2],[3,3],[6,4],[1,5]]
["rrirrr",{"5":14},[9,0],[124,1],[105,2],[3,3],[6,4]]
["rrirrr",{},[9,0],[124,1],[105,2],[3,3],[6,4],[1,5],[57]]
["rrirrr",{"5":14},[84,0],[124,1],[38,2],[3,3],[6,4]]
["rrirrr",{},[84,0],[124,1],[38,2],[3,3],[6,4],[1,5],[55]]
["rrirrr",{"2":0,"5":14},[125,0],[124,1],[51],[3,3],[6,4]]
["rrirrr",{"2":0},[125,0],[124,1],[51],[3,3],[6,4],[1,5],[170]]
["rrirrr",{"5":14},[10,0],[124,1],[58,2],[3,3],[6,4]]
["rrirrr",{},[10,0],[124,1],[58,2],[3,3],[6,4],[1,5],[56]]
["rrir",{},[4,0,1],[38,2],[6,3]]
["rrrirr",{"5":14},[4,1,2],[38,3],[6,0,4],[56]]
["rrrirr",{},[4,1,2],[38,3],[6,0,4],[1,5]]
["rrir",{},[4,0,1],[58,2],[6,3]]
["rrrirr",{"5":14},[4,1,2],[58,3],[6,0,4],[170]]
["rrrirr",{},[4,1,2],[58,3],[6,0,4],[1,5]]
["rrir",{},[4,0,1],[105,2],[6,3]]
["rrrirr",{"5":14},[4,1,2],[105,3],[6,0,4],[52]]
["rrrirr",{},[4,1,2],[105,3],[6,0,4],[1,5]]
["rrir",{},[4,0,1],[8,2],[6,3]]
["rrrirr",{"5":14},[4,1,2],[8,3],[6,0,4],[55]]
["rrrirr",{},[4,1,2],[8,3],[6,0,4],[1,5]]
["rrrr",{},[39,0],[40,0],[3,1],[6,2],[116,3]]
["rrri",{"3":0},[39,0],[40,0],[3,1],[6,2]]
["rrri",{},[39,0],[40,0],[3,1],[6,2],[147,3]]
["rrrr",{},[39,0],[40,0],[3,1],[6,2],[116,3],[57]]
["rrrr",{},[39,0],[40,0],[3,1],[6,2],[116,3],[55]]
["rrrr",{},[39,0],[40,0],[3,1],[6,2],[116,3],[170]]
["rrrr",{"3":14},[179,1],[180,1],[6,0,2],[56]]
["rrrr",{"3":14},[179,1],[180,1],[6,0,2],[107]]
["rrrr",{"3":14},[181,1],[182,1],[6,0,2],[52]]
["rrrr",{"3":14},[181,1],[182,1],[6,0,2],[170]]
["rrrr",{"3":14},[179,1],[180,1],[6,0,2],[52]]
["rrrr",{"3":14},[181,1],[182,1],[6,0,2],[56]]
["rrrr",{"3":14},[179,1],[180,1],[6,0,2],[170]]
["rrrr",{},[39,0],[40,0],[3,1],[6,2],[116,3],[56]]
["rrir",{},[179,0,1],[180,0,1],[38,2],[6,3]]
["rrrirr",{"5":14},[179,1,2],[180,1,2],[38,3],[6,0,4],[170]]
["rrrirr",{},[179,1,2],[180,1,2],[38,3],[6,0,4],[1,5]]
["rrir",{},[179,0,1],[180,0,1],[58,2],[6,3]]
["rrrirr",{"5":14},[179,1,2],[180,1,2],[58,3],[6,0,4],[52]]
["rrrirr",{},[179,1,2],[180,1,2],[58,3],[6,0,4],[1,5]]
["rrir",{},[179,0,1],[180,0,1],[105,2],[6,3]]
["rrrirr",{"5":14},[179,1,2],[180,1,2],[105,3],[6,0,4],[107]]
["rrrirr",{},[179,1,2],[180,1,2],[105,3],[6,0,4],[1,5]]
["rrir",{},[179,0,1],[180,0,1],[8,2],[6,3]]
["rrrirr",{"5":14},[179,1,2],[180,1,2],[8,3],[6,0,4],[56]]
["rrrirr",{},[179,1,2],[180,1,2],[8,3],[6,0,4],[1,5]]
["rrrr",{},[183,0],[184,0],[185,0],[3,1],[6,2],[116,3]]
["rrrr",{},[186,0],[187,0],[3,1],[6,2],[116,3]]
["rrri",{"3":0},[183,0],[184,0],[185,0],[3,1],[6,2]]
["rrri",{"3":0},[186,0],[187,0],[3,1],[6,2]]
["rrri",{},[183,0],[184,0],[185,0],[3,1],[6,2],[188,3]]
["rrri",{},[186,0],[187,0],[3,1],[6,2],[188,3]]
["rrrr",{},[183,0],[184,0],[185,0],[3,1],[6,2],[116,3],[57]]
["rrrr",{},[186,0],[187,0],[3,1],[6,2],[116,3],[57]]
["rrrr",{},[183,0],[184,0],[185,0],[3,1],[6,2],[116,3],[55]]
["rrrr",{},[186,0],[187,0],[3,1],[6,2],[116,3],[55]]
["rrrr",{},[183,0],[184,0],[185,0],[3,1],[6,2],[116,3],[170]]
["rrrr",{},[186,0],[187,0],[3,1],[6,2],[116,3],[170]]
["rrrr",{"3":14},[171,1],[172,1],[173,1],[6,0,2],[57]]
["rrrr",{"3":14},[171,1],[172,1],[173,1],[6,0,2],[178]]
["rrrr",{"3":14},[175,1],[176,1],[177,1],[6,0,2],[15]]
["rrrr",{"3":14},[175,1],[176,1],[177,1],[6,0,2],[189]]
["rrrr",{"3":14},[171,1],[172,1],[173,1],[6,0,2],[15]]
["rrrr",{"3":14},[175,1],[176,1],[177,1],[6,0,2],[57]]
["rrrr",{"3":14},[171,1],[172,1],[173,1],[6,0,2],[189]]
["rrrr",{},[183,0],[184,0],[185,0],[3,1],[6,2],[116,3],[56]]
["rrrr",{},[186,0],[187,0],[3,1],[6,2],[116,3],[56]]
["rrir",{},[171,0,1],[172,0,1],[173,0,1],[38,2],[6,3]]
["rrrirr",{"5":14},[171,1,2],[172,1,2],[173,1,2],[38,3],[6,0,4],[189]]
["rrrirr",{},[171,1,2],[172,1,2],[173,1,2],[38,3],[6,0,4],[1,5]]
["rrir",{},[171,0,1],[172,0,1],[173,0,1],[58,2],[6,3]]
["rrrirr",{"5":14},[171,1,2],[172,1,2],[173,1,2],[58,3],[6,0,4],[15]]
["rrrirr",{},[171,1,2],[172,1,2],[173,1,2],[58,3],[6,0,4],[1,5]]
["rrir",{},[171,0,1],[172,0,1],[173,0,1],[105,2],[6,3]]
["rrrirr",{"5":14},[171,1,2],[172,1,2],[173,1,2],[105,3],[6,0,4],[178]]
["rrrirr",{},[171,1,2],[172,1,2],[173,1,2],[105,3],[6,0,4],[1,5]]
["rrir",{},[171,0,1],[172,0,1],[173,0,1],[8,2],[6,3]]
["rrrirr",{"5":14},[171,1,2],[172,1,2],[173,1,2],[8,3],[6,0,4],[57]]
["rrrirr",{},[171,1,2],[172,1,2],[173,1,2],[8,3],[6,0,4],[1,5]]
["rrrr",{},[43,0],[44,0],[45,0],[46,0],[3,1],[6,2],[116,3]]
["rrrr",{},[47,0],[48,0],[3,1],[6,2],[116,3]]
["rrri",{"3":0},[43,0],[44,0],[45,0],[46,0],[3,1],[6,2]]
["rrri",{"3":0},[47,0],[48,0],[3,1],[6,2]]
["rrri",{},[43,0],[44,0],[45,0],[46,0],[3,1],[6,2],[150,3]]
["rrri",{},[47,0],[48,0],[3,1],[6,2],[150,3]]
["rrrr",{},[43,0],[44,0],[45,0],[46,0],[3,1],[6,2],[116,3],[57]]
["rrrr",{},[47,0],[48,0],[3,1],[6,2],[116,3],[57]]
["rrrr",{},[43,0],[44,0],[45,0],[46,0],[3,1],[6,2],[116,3],[55]]
["rrrr",{},[47,0],[48,0],[3,1],[6,2],[116,3],[55]]
["rrrr",{},[43,0],[44,0],[45,0],[46,0],[3,1],[6,2],[116,3],[170]]
["rrrr",{},[47,0],[48,0],[3,1],[6,2],[116,3],[170]]
["rrrr",{"3":14},[156,1],[157,1],[158,1],[159,1],[6,0,2],[170]]
["rrrr",{"3":14},[156,1],[157,1],[158,1],[159,1],[6,0,2],[19]]
["rrrr",{"3":14},[161,1],[162,1],[163,1],[164,1],[6,0,2],[107]]
["rrrr",{"3":14},[161,1],[162,1],[163,1],[164,1],[6,0,2],[52]]
["rrrr",{"3":14},[156,1],[157,1],[158,1],[159,1],[6,0,2],[107]]
["rrrr",{"3":14},[161,1],[162,1],[163,1],[164,1],[6,0,2],[170]]
["rrrr",{"3":14},[156,1],[157,1],[158,1],[159,1],[6,0,2],[52]]
["rrrr",{},[43,0],[44,0],[45,0],[46,0],[3,1],[6,2],[116,3],[56]]
["rrrr",{},[47,0],[48,0],[3,1],[6,2],[116,3],[56]]
["rrir",{},[156,0,1],[157,0,1],[158,0,1],[159,0,1],[38,2],[6,3]]
["rrrirr",{"5":14},[156,1,2],[157,1,2],[158,1,2],[159,1,2],[38,3],[6,0,4],[52]]
["rrrirr",{},[156,1,2],[157,1,2],[158,1,2],[159,1,2],[38,3],[6,0,4],[1,5]]
["rrir",{},[156,0,1],[157,0,1],[158,0,1],[159,0,1],[58,2],[6,3]]
["rrrirr",{"5":14},[156,1,2],[157,1,2],[158,1,2],[159,1,2],[58,3],[6,0,4],[107]]
["rrrirr",{},[156,1,2],[157,1,2],[158,1,2],[159,1,2],[58,3],[6,0,4],[1,5]]
["rrir",{},[156,0,1],[157,0,1],[158,0,1],[159,0,1],[105,2],[6,3]]
["rrrirr",{"5":14},[156,1,2],[157,1,2],[158,1,2],[159,1,2],[105,3],[6,0,4],[19]]
["rrrirr",{},[156,1,2],[157,1,2],[158,1,2],[159,1,2],[105,3],[6,0,4],[1,5]]
["rrir",{},[156,0,1],[157,0,1],[158,0,1],[159,0,1],[8,2],[6,3]]
["rrrirr",{"5":14},[156,1,2],[157,1,2],[158,1,2],[159,1,2],[8,3],[6,0,4],[170]]
["rrrirr",{},[156,1,2],[157,1,2],[158,1,2],[159,1,2],[8,3],[6,0,4],[1,5]]
["rr",{},[190,0],[6,1]]
["rrr",{"0":12},[0,1],[74],[6,2]]
["rrr",{},[0,1],[0,0],[6,2]]
["rrr",{"0":14},[1,1],[74],[6,2]]
["rrr",{},[1,1],[1,0],[6,2]]
["rrr",{"0":12},[0,1],[6,2]]
["rrr",{"0":14},[1,1],[6,2]]
["rrr",{},[1,0],[1,1],[6,2]]
["rrr",{},[1,0],[1,1],[6,2],[51]]
["rr",{},[0,0],[6,1]]
["rrr",{},[0,1],[6,0,2],[170]]
["rrr",{},[1,1],[6,0,2],[52]]
["rri",{"2":0},[0,0],[6,1]]
["rri",{},[0,0],[6,1],[191,2]]
["rri",{"2":0},[1,0],[6,1]]
["rri",{},[1,0],[6,1],[191,2]]
["rri",{"2":0},[31,0],[6,1]]
["rri",{},[31,0],[6,1],[191,2]]
["rri",{"2":0},[5,0],[6,1]]
["rri",{},[5,0],[6,1],[191,2]]
["rri",{"2":0},[32,0],[6,1]]
["rri",{},[32,0],[6,1],[191,2]]
["rri",{"2":0},[4,0],[6,1]]
["rri",{},[4,0],[6,1],[191,2]]
["rri",{"2":0},[33,0],[6,1]]
["rri",{},[33,0],[6,1],[191,2]]
["rrr",{},[0,0],[0,1],[6,2]]
["rrr",{},[32,1],[32,0],[6,2]]
["rrrrr",{},[116,0,2],[116,1,3],[6,4]]
["rrr",{},[5,1],[5,0],[6,2]]
["rrr",{},[33,1],[33,0],[6,2]]
["rrrr",{"3":14},[2,0],[3,1],[6,2]]
["rrrr",{},[2,0],[3,1],[6,2],[1,3]]
["rrrr",{},[2,0],[3,1],[6,2],[1,3],[57]]
["rrrr",{},[2,0],[3,1],[6,2],[1,3],[55]]
["rrrr",{},[2,0],[3,1],[6,2],[1,3],[56]]
["rrri",{"3":0},[1,0,1],[6,2]]
["rrri",{},[1,0,1],[6,2],[192,3]]
["rrrr",{},[0,1],[0,2],[6,0,3],[52]]
["rrrr",{},[1,1],[1,2],[6,0,3],[107]]
["rrri",{"3":0},[5,0],[5,1],[6,2]]
["rrri",{},[5,0],[5,1],[6,2],[193,3]]
["rrri",{"3":0},[4,0],[4,1],[6,2]]
["rrri",{},[4,0],[4,1],[6,2],[194,3]]
["rrri",{"3":0},[33,0],[33,1],[6,2]]
["rrri",{},[33,0],[33,1],[6,2],[195,3]]
["rrri",{"3":0},[0,0],[0,1],[6,2]]
["rrri",{},[0,0],[0,1],[6,2],[195,3]]
["rrri",{"3":0},[1,0],[1,1],[6,2]]
["rrri",{},[1,0],[1,1],[6,2],[193,3]]
["rrrri",{},[5,1],[5,2],[6,0,3],[193,4]]
["rrrri",{},[4,1],[4,2],[6,0,3],[194,4]]
["rrri",{},[1,0],[1,1],[6,2],[195,3]]
["rrrri",{},[1,1],[1,2],[6,0,3],[195,4]]
["rrrri",{},[33,1],[33,2],[6,0,3],[195,4]]
["rrrri",{},[0,1],[0,2],[6,0,3],[195,4]]
["rrrri",{},[1,1],[1,2],[6,0,3],[193,4]]
["rri",{},[1,0],[6,1],[196,2]]
["rrri",{},[1,1],[6,0,2],[196,3]]
["rrri",{},[0,1],[6,0,2],[191,3]]
["rrrii",{"3":1,"4":1},[0,0],[6,1],[0,2],[51]]
["rrrii",{"3":1,"4":0},[0,0],[6,1],[0,2]]
["rrrii",{"3":0,"4":1},[0,0],[6,1],[0,2],[51]]
["rrrii",{"3":0,"4":0},[0,0],[6,1],[0,2]]
["rrrii",{"3":0,"4":0},[0,0],[6,1],[1,2]]
["rrrii",{"3":1,"4":1},[0,0],[6,1],[1,2],[51]]
["rrrii",{"3":1,"4":0},[0,0],[6,1],[1,2]]
["rrrii",{"3":0,"4":1},[0,0],[6,1],[1,2],[51]]
["rrrii",{"3":0,"4":0},[0,0],[6,1],[1,2],[51]]
["rri",{},[0,0],[6,1],[14,2]]
["rrri",{},[31,1],[6,0,2],[191,3]]
["rrrii",{"3":1,"4":1},[31,0],[6,1],[0,2],[51]]
["rrrii",{"3":1,"4":0},[31,0],[6,1],[0,2]]
["rrrii",{"3":0,"4":1},[31,0],[6,1],[0,2],[51]]
["rrrii",{"3":0,"4":0},[31,0],[6,1],[0,2]]
["rrrii",{"3":0,"4":0},[31,0],[6,1],[1,2]]
["rrrii",{"3":1,"4":1},[31,0],[6,1],[1,2],[51]]
["rrrii",{"3":1,"4":0},[31,0],[6,1],[1,2]]
["rrrii",{"3":0,"4":1},[31,0],[6,1],[1,2],[51]]
["rrrii",{"3":0,"4":0},[31,0],[6,1],[1,2],[51]]
["rri",{},[31,0],[6,1],[14,2]]
["ri",{},[5,0],[77,1]]
["rrri",{},[5,1],[6,0,2],[191,3]]
["rrrii",{"3":1,"4":1},[5,0],[6,1],[0,2],[57]]
["rrrii",{"3":1,"4":0},[5,0],[6,1],[0,2]]
["rrrii",{"3":0,"4":1},[5,0],[6,1],[0,2],[57]]
["rrrii",{"3":0,"4":0},[5,0],[6,1],[0,2]]
["rrrii",{"3":0,"4":0},[5,0],[6,1],[1,2]]
["rrrii",{"3":1,"4":1},[5,0],[6,1],[1,2],[57]]
["rrrii",{"3":1,"4":0},[5,0],[6,1],[1,2]]
["rrrii",{"3":0,"4":1},[5,0],[6,1],[1,2],[57]]
["rrrii",{"3":0,"4":0},[5,0],[6,1],[1,2],[57]]
["rri",{},[5,0],[6,1],[197,2]]
["rrrii",{"3":1,"4":1},[0,0],[6,1],[0,2],[55]]
["rrrii",{"3":0,"4":1},[0,0],[6,1],[0,2],[55]]
["rrrii",{"3":1,"4":1},[0,0],[6,1],[1,2],[55]]
["rrrii",{"3":0,"4":1},[0,0],[6,1],[1,2],[55]]
["rrrii",{"3":0,"4":0},[0,0],[6,1],[1,2],[55]]
["rri",{},[0,0],[6,1],[198,2]]
["rrri",{},[32,1],[6,0,2],[191,3]]
["rrrii",{"3":1,"4":1},[32,0],[6,1],[0,2],[55]]
["rrrii",{"3":1,"4":0},[32,0],[6,1],[0,2]]
["rrrii",{"3":0,"4":1},[32,0],[6,1],[0,2],[55]]
["rrrii",{"3":0,"4":0},[32,0],[6,1],[0,2]]
["rrrii",{"3":0,"4":0},[32,0],[6,1],[1,2]]
["rrrii",{"3":1,"4":1},[32,0],[6,1],[1,2],[55]]
["rrrii",{"3":1,"4":0},[32,0],[6,1],[1,2]]
["rrrii",{"3":0,"4":1},[32,0],[6,1],[1,2],[55]]
["rrrii",{"3":0,"4":0},[32,0],[6,1],[1,2],[55]]
["rri",{},[32,0],[6,1],[198,2]]
["ri",{},[4,0],[77,1]]
["rrri",{},[4,1],[6,0,2],[191,3]]
["rrrii",{"3":1,"4":1},[4,0],[6,1],[0,2],[170]]
["rrrii",{"3":1,"4":0},[4,0],[6,1],[0,2]]
["rrrii",{"3":0,"4":1},[4,0],[6,1],[0,2],[170]]
["rrrii",{"3":0,"4":0},[4,0],[6,1],[0,2]]
["rrrii",{"3":0,"4":0},[4,0],[6,1],[1,2]]
["rrrii",{"3":1,"4":1},[4,0],[6,1],[1,2],[170]]
["rrrii",{"3":1,"4":0},[4,0],[6,1],[1,2]]
["rrrii",{"3":0,"4":1},[4,0],[6,1],[1,2],[170]]
["rrrii",{"3":0,"4":0},[4,0],[6,1],[1,2],[170]]
["rri",{},[4,0],[6,1],[199,2]]
["rrri",{},[1,1],[6,0,2],[191,3]]
["rrrii",{"3":1,"4":1},[1,0],[6,1],[0,2],[51]]
["rrrii",{"3":1,"4":0},[1,0],[6,1],[0,2]]
["rrrii",{"3":0,"4":1},[1,0],[6,1],[0,2],[51]]
["rrrii",{"3":0,"4":0},[1,0],[6,1],[0,2]]
["rrrii",{"3":0,"4":0},[1,0],[6,1],[1,2]]
["rrrii",{"3":1,"4":1},[1,0],[6,1],[1,2],[51]]
["rrrii",{"3":1,"4":0},[1,0],[6,1],[1,2]]
["rrrii",{"3":0,"4":1},[1,0],[6,1],[1,2],[51]]
["rrrii",{"3":0,"4":0},[1,0],[6,1],[1,2],[51]]
["rri",{},[1,0],[6,1],[14,2]]
["rrrii",{"3":1,"4":1},[1,0],[6,1],[0,2],[55]]
["rrrii",{"3":0,"4":1},[1,0],[6,1],[0,2],[55]]
["rrrii",{"3":1,"4":1},[1,0],[6,1],[1,2],[55]]
["rrrii",{"3":0,"4":1},[1,0],[6,1],[1,2],[55]]
["rrrii",{"3":0,"4":0},[1,0],[6,1],[1,2],[55]]
["rri",{},[1,0],[6,1],[198,2]]
["rrrii",{"3":1,"4":1},[1,0],[6,1],[0,2],[56]]
["rrrii",{"3":0,"4":1},[1,0],[6,1],[0,2],[56]]
["rrrii",{"3":1,"4":1},[1,0],[6,1],[1,2],[56]]
["rrrii",{"3":0,"4":1},[1,0],[6,1],[1,2],[56]]
["rrrii",{"3":0,"4":0},[1,0],[6,1],[1,2],[56]]
["rri",{},[1,0],[6,1],[200,2]]
["ri",{},[33,0],[77,1]]
["rrri",{},[33,1],[6,0,2],[191,3]]
["rrrii",{"3":1,"4":1},[33,0],[6,1],[0,2],[56]]
["rrrii",{"3":1,"4":0},[33,0],[6,1],[0,2]]
["rrrii",{"3":0,"4":1},[33,0],[6,1],[0,2],[56]]
["rrrii",{"3":0,"4":0},[33,0],[6,1],[0,2]]
["rrrii",{"3":0,"4":0},[33,0],[6,1],[1,2]]
["rrrii",{"3":1,"4":1},[33,0],[6,1],[1,2],[56]]
["rrrii",{"3":1,"4":0},[33,0],[6,1],[1,2]]
["rrrii",{"3":0,"4":1},[33,0],[6,1],[1,2],[56]]
["rrrii",{"3":0,"4":0},[33,0],[6,1],[1,2],[56]]
["rri",{},[33,0],[6,1],[200,2]]
["rrrii",{"3":1,"4":1},[0,0],[6,1],[0,2],[56]]
["rrrii",{"3":0,"4":1},[0,0],[6,1],[0,2],[56]]
["rrrii",{"3":1,"4":1},[0,0],[6,1],[1,2],[56]]
["rrrii",{"3":0,"4":1},[0,0],[6,1],[1,2],[56]]
["rrrii",{"3":0,"4":0},[0,0],[6,1],[1,2],[56]]
["rri",{},[0,0],[6,1],[200,2]]
["rrrii",{"3":1,"4":1},[1,0],[6,1],[0,2],[57]]
["rrrii",{"3":0,"4":1},[1,0],[6,1],[0,2],[57]]
["rrrii",{"3":1,"4":1},[1,0],[6,1],[1,2],[57]]
["rrrii",{"3":0,"4":1},[1,0],[6,1],[1,2],[57]]
["rrrii",{"3":0,"4":0},[1,0],[6,1],[1,2],[57]]
["rri",{},[1,0],[6,1],[197,2]]
["rri",{"2":0},[63,0],[6,1]]
["rri",{},[63,0],[6,1],[191,2]]
["rr",{"0":331},[6,1]]
["rriri",{"0":15,"2":0,"4":0},[124,1],[51],[6,3]]
["rriri",{"0":15},[124,1],[8,2,4],[6,3],[8,2,4]]
["rri",{"2":0},[2,0],[6,1]]
["rri",{},[2,0],[6,1],[191,2]]
["rrri",{},[2,0,2],[3,1],[2,0,2],[38,3]]
["rrri",{},[2,0,2],[3,1],[2,0,2],[92,3]]
["rrri",{},[2,0,2],[3,1],[2,0,2],[8,3]]
["rrri",{},[2,0,2],[3,1],[2,0,2],[91,3]]
["rrri",{},[4,0],[4,1],[4,2],[38,3]]
["rrri",{},[4,0],[179,1],[180,1],[4,2],[58,3]]
["rrri",{"1":331},[34,0],[35,0],[2,2],[38,3]]
["rrri",{"1":331},[41,0],[42,0],[2,2],[58,3]]
["rrri",{"1":331},[148,0],[149,0],[2,2],[38,3]]
["rrri",{"1":331},[151,0],[152,0],[153,0],[154,0],[2,2],[58,3]]
["rrri",{"1":331},[2,0],[2,2],[8,3]]
["rrri",{},[2,0],[2,1],[2,2],[58,3]]
["rrri",{},[2,0],[2,1],[2,2],[38,3]]
["rrri",{"1":331},[34,0],[35,0],[2,2],[58,3]]
["rrri",{"1":331},[41,0],[42,0],[2,2],[105,3]]
["rrr",{"1":331},[41,0],[42,0],[34,2],[35,2]]
["rrri",{"1":331},[148,0],[149,0],[2,2],[58,3]]
["rrri",{"1":331},[151,0],[152,0],[153,0],[154,0],[2,2],[105,3]]
["rrr",{"1":331},[151,0],[152,0],[153,0],[154,0],[34,2],[35,2]]
["rrri",{},[2,0],[39,1],[40,1],[2,2],[58,3]]
["rrri",{"1":331},[2,0],[2,2],[38,3]]
["rrri",{},[2,0],[2,1],[2,2],[105,3]]
["rrri",{},[41,0],[42,0],[39,1],[40,1],[39,2],[40,2],[105,3]]
["rrr",{"1":331},[41,0],[42,0],[183,2],[184,2],[185,2]]
["rrr",{"1":331},[41,0],[42,0],[186,2],[187,2]]
["rrri",{},[151,0],[152,0],[153,0],[154,0],[39,1],[40,1],[39,2],[40,2],[105,3]]
["rrr",{"1":331},[151,0],[152,0],[153,0],[154,0],[183,2],[184,2],[185,2]]
["rrr",{"1":331},[151,0],[152,0],[153,0],[154,0],[186,2],[187,2]]
["rrr",{},[2,0],[39,1],[40,1],[2,2]]
["rrri",{},[2,0],[39,1],[40,1],[2,2],[105,3]]
["rrr",{"1":331},[2,0],[2,2]]
["rrrr",{},[1,0],[1,1],[1,2],[1,3]]
["rrrr",{"3":12},[0,0],[0,1],[0,2]]
["rrrr",{},[0,0],[0,1],[0,2],[0,3]]
["rrrr",{"3":14},[1,0],[1,1],[1,2]]
["rrrrr",{},[116,0,2],[1,1,3],[1,4]]
["rrrri",{"1":300,"2":300},[34,0],[35,0],[51],[124,3],[80,4],[81,4]]
["rrrri",{"4":0},[34,0],[35,0],[9,1,2],[124,3],[51],[55]]
["rrrri",{},[34,0],[35,0],[84,1,2],[124,3],[82,4],[83,4]]
["rrrri",{},[34,0],[35,0],[10,1,2],[124,3],[201,4],[202,4]]
["rrrri",{"1":300,"2":300},[41,0],[42,0],[51],[124,3],[133,4],[134,4]]
["rrrri",{"4":0},[41,0],[42,0],[9,1,2],[124,3],[51],[57]]
["rrrri",{},[41,0],[42,0],[84,1,2],[124,3],[135,4],[136,4]]
["rrrri",{"4":0},[41,0],[42,0],[10,1,2],[124,3],[51],[57]]
["rrrri",{"1":15,"2":15},[34,0],[35,0],[37,3],[38,4]]
["rrrri",{"1":15,"2":15},[41,0],[42,0],[37,3],[38,4]]
["rrrri",{"1":300,"2":300},[2,0],[51],[124,3],[8,4]]
["rrrri",{},[2,0],[9,1,2],[124,3],[105,4]]
["rrrri",{},[2,0],[84,1,2],[124,3],[38,4]]
["rrrri",{"4":0},[2,0],[125,1,2],[124,3],[51]]
["rrrri",{},[2,0],[10,1,2],[124,3],[58,4]]
["rrri",{"1":300},[34,0],[35,0],[51],[124,2],[80,3],[81,3]]
["rrri",{"3":0},[34,0],[35,0],[9,1],[124,2],[51],[55]]
["rrri",{},[34,0],[35,0],[84,1],[124,2],[82,3],[83,3]]
["rrri",{},[34,0],[35,0],[10,1],[124,2],[201,3],[202,3]]
["rrri",{"1":300},[41,0],[42,0],[51],[124,2],[133,3],[134,3]]
["rrri",{"3":0},[41,0],[42,0],[9,1],[124,2],[51],[57]]
["rrri",{},[41,0],[42,0],[84,1],[124,2],[135,3],[136,3]]
["rrri",{"3":0},[41,0],[42,0],[10,1],[124,2],[51],[57]]
["rrrir",{"0":300,"1":300},[51],[124,2],[80,3],[81,3],[34,4],[35,4]]
["rrrir",{"3":0},[9,0,1],[124,2],[51],[55],[34,4],[35,4]]
["rrrir",{},[84,0,1],[124,2],[82,3],[83,3],[34,4],[35,4]]
["rrrir",{},[10,0,1],[124,2],[201,3],[202,3],[34,4],[35,4]]
["rrrir",{"0":300,"1":300},[51],[124,2],[133,3],[134,3],[41,4],[42,4]]
["rrrir",{"3":0},[9,0,1],[124,2],[51],[57],[41,4],[42,4]]
["rrrir",{},[84,0,1],[124,2],[135,3],[136,3],[41,4],[42,4]]
["rrrir",{"3":0},[10,0,1],[124,2],[51],[57],[41,4],[42,4]]
["rrri",{"1":15},[34,0],[35,0],[37,2],[38,3]]
["rrri",{"1":15},[41,0],[42,0],[37,2],[38,3]]
["ri",{},[5,0],[203,1]]
["ri",{},[4,0],[49,1]]
["ri",{},[4,0],[203,1]]
["rii",{},[5,0],[49,1],[94,2]]
["rii",{"2":0},[5,0],[49,1]]
["rii",{},[5,0],[49,1],[204,2]]
["rii",{"2":8},[5,0],[49,1],[52]]
["rii",{},[4,0],[49,1],[94,2]]
["rii",{"2":0},[4,0],[49,1]]
["rii",{},[4,0],[49,1],[204,2]]
["ri",{},[5,0],[49,1]]
["rii",{"2":8},[4,0],[49,1],[52]]
["rrii",{"3":16},[0,0,1],[205,2],[107]]
["rrii",{"3":0},[0,0,1],[205,2]]
["rrii",{},[1,0,1],[205,2],[206,3]]
["rrii",{"3":0},[1,0,1],[205,2]]
["rii",{"2":16},[0,0],[205,1],[107]]
["rii",{"2":0},[0,0],[205,1]]
["rii",{},[1,0],[205,1],[206,2]]
["rii",{"2":0},[1,0],[205,1]]
["rir",{"0":331},[207,1],[1,2]]
["rir",{"0":331,"1":0},[2,2]]
["rir",{"0":331},[58,1],[2,2]]
["rri",{"1":331},[1,0],[207,2]]
["ri",{},[99,0],[100,0],[208,1]]
["ri",{},[1,0],[208,1]]
["ir",{},[209,0],[1,1]]
["ir",{},[209,0],[99,1],[100,1]]
["ii",{},[210,0],[105,1]]
["ii",{},[211,0],[8,1]]
["ii",{"0":3,"1":0}]
["ii",{"0":2,"1":0}]
["ii",{"0":2,"1":1}]
["ii",{"0":3,"1":1}]
["ii",{"0":1,"1":0},[212]]
["ii",{"0":1,"1":1},[212]]
["ii",{},[213,0],[105,1]]
["rri",{},[2,0,1],[2,0,1],[117,2]]
["",{},[51]]
["rrri",{"1":12},[0,0],[0,2],[16,3]]
["rrri",{"1":12},[0,0],[0,2],[17,3]]
["rrri",{"1":12},[0,0],[0,2],[18,3]]
["rrri",{"1":12},[0,0],[0,2],[60,3]]
["rrri",{"1":12,"3":0},[0,0],[0,2]]
["rrri",{"1":14},[1,0],[1,2],[28,3]]
["rrri",{"1":14},[1,0],[1,2],[29,3]]
["rrri",{"1":14},[1,0],[1,2],[30,3]]
["rrri",{"1":14},[1,0],[1,2],[62,3]]
["rrri",{"1":14,"3":0},[1,0],[1,2]]
["rrrr",{},[63,0],[63,1,2,3]]
["rrr",{},[2,0],[2,1,2]]
["rrr",{},[4,0],[4,1,2]]
["rrr",{},[5,0],[5,1,2]]
["",{},[52]]
["",{},[214]]
["",{},[178]]
["",{},[215]]
["",{},[216]]
["",{},[217]]
["",{},[218]]
["rri",{},[219,0],[220,0],[146,1],[105,2]]
["rri",{},[63,0],[146,1],[58,2]]
["r",{},[63,0]]
["rrr",{},[63,0,2],[63,1],[63,0,2]]
["rri",{"2":0},[63,0],[2,1]]
["rri",{"2":0},[63,0],[2,1],[51]]
["rri",{},[63,0],[2,1],[38,2]]
["rri",{},[63,0],[2,1],[105,2]]
["rri",{},[63,0],[2,1],[58,2]]
["rrir",{"2":0},[2,0,1],[63,3]]
["rrir",{"2":0},[2,0,1],[51],[63,3]]
["rrir",{},[2,0,1],[38,2],[63,3]]
["rrir",{},[2,0,1],[105,2],[63,3]]
["rrir",{},[2,0,1],[58,2],[63,3]]
["rrr",{},[34,0],[35,0],[2,1],[2,2]]
["rrr",{},[4,0],[5,1],[5,2]]
["irri",{"3":0},[221,0],[3,1],[2,2]]
["irri",{"3":0},[8,0],[3,1],[2,2]]
["irri",{},[221,0],[3,1],[2,2],[91,3]]
["irri",{},[8,0],[3,1],[2,2],[91,3]]
["irrr",{},[221,0],[3,1],[6,2],[2,3]]
["irrr",{},[8,0],[3,1],[6,2],[2,3]]
["irri",{"3":0},[221,0],[3,1],[6,2]]
["irri",{"3":0},[8,0],[3,1],[6,2]]
["irri",{},[221,0],[3,1],[6,2],[11,3]]
["irri",{},[8,0],[3,1],[6,2],[11,3]]
["irrr",{},[221,0],[3,1],[6,2],[116,3]]
["irrr",{},[8,0],[3,1],[6,2],[116,3]]
["irri",{},[221,0],[3,1],[2,2],[138,3]]
["irri",{},[8,0],[3,1],[2,2],[138,3]]
["irrr",{},[221,0],[3,1],[6,2],[2,3],[57]]
["irrr",{},[8,0],[3,1],[6,2],[2,3],[57]]
["irrr",{},[221,0],[3,1],[6,2],[116,3],[57]]
["irrr",{},[8,0],[3,1],[6,2],[116,3],[57]]
["irri",{},[221,0],[3,1],[2,2],[139,3]]
["irri",{},[8,0],[3,1],[2,2],[139,3]]
["irrr",{},[221,0],[3,1],[6,2],[2,3],[55]]
["irrr",{},[8,0],[3,1],[6,2],[2,3],[55]]
["irrr",{},[221,0],[3,1],[6,2],[116,3],[55]]
["irrr",{},[8,0],[3,1],[6,2],[116,3],[55]]
["ii",{},[222,0],[77,1]]
["ii",{},[91,0],[77,1]]
["irrii",{"3":1,"4":1},[222,0],[6,1],[0,2],[57]]
["irrii",{"3":1,"4":0},[222,0],[6,1],[0,2]]
["irrii",{"3":0,"4":1},[222,0],[6,1],[0,2],[57]]
["irrii",{"3":0,"4":0},[222,0],[6,1],[0,2]]
["irrii",{"3":0,"4":0},[222,0],[6,1],[1,2]]
["irrii",{"3":1,"4":1},[222,0],[6,1],[1,2],[57]]
["irrii",{"3":1,"4":0},[222,0],[6,1],[1,2]]
["irrii",{"3":0,"4":1},[222,0],[6,1],[1,2],[57]]
["irrii",{"3":0,"4":0},[222,0],[6,1],[1,2],[57]]
["iri",{"2":0},[222,0],[6,1]]
["iri",{"2":0},[91,0],[6,1]]
["iri",{},[222,0],[6,1],[197,2]]
["iri",{},[91,0],[6,1],[197,2]]
["iri",{},[222,0],[6,1],[191,2]]
["iri",{},[91,0],[6,1],[191,2]]
["irri",{},[221,0],[3,1],[2,2],[140,3]]
["irri",{},[8,0],[3,1],[2,2],[140,3]]
["irrr",{},[221,0],[3,1],[6,2],[2,3],[56]]
["irrr",{},[8,0],[3,1],[6,2],[2,3],[56]]
["irrr",{},[221,0],[3,1],[6,2],[116,3],[56]]
["irrr",{},[8,0],[3,1],[6,2],[116,3],[56]]
["rrrri",{},[63,0],[63,1],[63,2],[124,3],[8,4]]
["rrrri",{},[63,0],[63,1],[63,2],[124,3],[105,4]]
["rrrri",{},[63,0],[63,1],[63,2],[124,3],[38,4]]
["rrrri",{},[63,0],[63,1],[63,2],[124,3],[58,4]]
["rr",{},[63,0],[63,1]]
["ri",{"1":31},[63,0]]
["ri",{},[63,0],[113,1]]
["ri",{},[63,0],[91,1]]
["r",{},[146,0]]
["ri",{},[1,0],[11,1]]
["r",{"0":6}]
["r",{},[116,0]]
["rii",{},[1,0],[92,1],[8,2]]
["irr",{},[223,0],[1,1],[6,2]]
["irr",{},[92,0],[1,1],[6,2]]
["rrri",{},[2,0,1],[2,2],[66,3]]
["rrri",{},[2,0,1],[2,2],[68,3]]
["rrri",{},[2,0,1],[2,2],[69,3]]
["rrri",{},[4,0,1],[4,2],[66,3]]
["rri",{},[5,0],[4,1],[69,2]]
["rri",{},[5,0],[4,1],[68,2]]
["rrri",{},[4,0,1],[4,2],[69,3]]
["rrri",{},[4,0,1],[4,2],[68,3]]
["rri",{},[5,0],[4,1],[66,2]]
["rrrr",{},[4,0,1],[5,2],[5,3]]
["rrrr",{},[2,0,2],[3,1],[2,3]]
["rrr",{},[5,0,1],[5,2]]
["rrr",{},[4,0],[4,1],[5,2]]
["rrr",{"1":12},[0,0],[0,2]]
["rrr",{"1":14},[1,0],[1,2]]
["rrii",{},[0,0],[0,1],[91,2],[91,3]]
["rrii",{},[1,0],[1,1],[92,2],[92,3]]
["rri",{},[5,0],[0,1],[224,2]]
["rri",{},[32,0],[0,1],[224,2]]
["rri",{},[33,0],[0,1],[224,2]]
["rri",{},[5,0],[1,1],[225,2]]
["rri",{},[32,0],[1,1],[225,2]]
["rri",{},[33,0],[1,1],[225,2]]
["rr",{},[33,0],[1,1]]
["rrrr",{},[63,0,3],[63,1],[63,2]]
["rrrr",{},[34,0],[35,0],[146,1],[34,2],[35,2],[34,3],[35,3]]
["rrrr",{},[41,0],[42,0],[146,1],[41,2],[42,2],[41,3],[42,3]]
["rrrr",{},[2,0,3],[63,1],[2,2]]
["rrrr",{},[2,0],[63,1],[2,2],[2,3]]
["r",{},[0,0]]
["rrrr",{},[116,0,2],[1,1,3]]
["rrrr",{},[4,0,1],[33,2],[4,3]]
["rr",{},[4,0],[4,1],[52]]
["rr",{},[4,0],[5,1],[19]]
["rr",{},[4,0],[5,1],[107]]
["rr",{},[4,0],[4,1],[19]]
["rr",{},[4,0],[4,1],[107]]
["rr",{},[4,0],[5,1],[52]]
["rri",{},[5,0],[5,1],[92,2]]
["rri",{},[5,0],[5,1],[91,2]]
["rri",{},[4,0],[4,1],[92,2]]
["rri",{},[5,0],[5,1],[8,2]]
["rri",{},[4,0],[4,1],[91,2]]
["rri",{},[5,0],[5,1],[38,2]]
["i",{"0":1},[226]]
["i",{"0":0},[51]]
["rrri",{},[2,0,1],[2,2],[38,3]]
["rrri",{},[2,0,1],[2,2],[92,3]]
["rrri",{},[2,0,1],[2,2],[8,3]]
["rrri",{},[2,0,1],[2,2],[91,3]]
["rrri",{},[5,0,1],[5,2],[92,3]]
["rrri",{},[4,0,1],[4,2],[38,3]]
["rrri",{},[5,0,1],[5,2],[91,3]]
["rrri",{},[4,0,1],[4,2],[92,3]]
["rrri",{},[5,0,1],[5,2],[8,3]]
["rrri",{},[4,0,1],[4,2],[91,3]]
["rrri",{},[4,0,1],[4,2],[8,3]]
["rrri",{},[5,0,1],[5,2],[38,3]]
["rrrr",{"3":14},[1,0],[0,1],[0,2]]
["rrrr",{},[1,0],[0,1],[0,2],[1,3]]
["rri",{},[0,0],[0,1],[117,2]]
["rri",{},[1,0],[1,1],[117,2]]
["rrrri",{},[2,0,1],[2,2],[36,3],[58,4]]
["rrrirri",{"0":15,"1":15},[37,2],[133,3],[134,3],[2,4],[36,5],[38,6]]
["rrrirri",{"0":15,"1":15},[37,2],[135,3],[136,3],[34,4],[35,4],[36,5],[38,6]]
["rrrirri",{"0":15,"1":15},[37,2],[135,3],[136,3],[41,4],[42,4],[36,5],[38,6]]
["rrrri",{},[4,0,1],[5,2],[4,3],[58,4]]
["rrrri",{},[4,0,1],[5,2],[79,3],[38,4]]
["rri",{},[0,0],[4,1],[12,2]]
["rri",{"2":0},[0,0],[4,1],[51]]
["rri",{},[1,0],[4,1],[12,2]]
["rri",{"2":0},[1,0],[4,1],[51]]
["rri",{},[1,0],[4,1],[122,2]]
["rri",{},[0,0],[4,1],[123,2]]
["rri",{},[1,0],[4,1],[123,2]]
["rrri",{},[2,0],[2,1],[36,2],[58,3]]
["rrri",{},[4,0],[5,1],[4,2],[58,3]]
["rrri",{},[4,0],[5,1],[79,2],[38,3]]
["rrr",{},[2,0],[3,1],[39,2],[40,2]]
["rr",{},[31,0],[31,1]]
["rrr",{},[31,0],[31,1],[31,2]]
["rrii",{"3":1},[1,0,1],[1,0,1],[111,2]]
["rrii",{"2":31,"3":1},[1,0,1],[1,0,1]]
["rrii",{"3":1},[1,0,1],[1,0,1],[112,2]]
["rrii",{},[1,0,1],[1,0,1],[113,2],[68,3]]
["rrii",{},[1,0,1],[1,0,1],[91,2],[68,3]]
["rrr",{},[1,0,2],[63,1],[1,0,2]]
["rrrr",{},[33,0,1],[32,2],[32,3]]
["rrrr",{},[5,0,1],[33,2],[33,3]]
["rrrri",{},[33,0,1],[32,2],[79,3],[38,4]]
["rrrri",{},[5,0,1],[33,2],[4,3],[58,4]]
["rrr",{},[33,0],[32,1],[32,2]]
["rrr",{},[5,0],[33,1],[33,2]]
["rrri",{},[33,0],[32,1],[79,2],[38,3]]
["rrri",{},[5,0],[33,1],[4,2],[58,3]]
["rrrr",{},[32,0,1],[32,2],[32,3]]
["rrrr",{},[33,0,1],[33,2],[33,3]]
["rri",{},[2,0],[41,1],[42,1],[69,2]]
["rri",{},[2,0],[41,1],[42,1],[67,2]]
["rri",{},[2,0],[34,1],[35,1],[66,2]]
["rri",{},[2,0],[34,1],[35,1],[68,2]]
["rri",{},[31,0],[32,1],[66,2]]
["rri",{},[32,0],[33,1],[68,2]]
["rri",{},[33,0],[5,1],[69,2]]
["rri",{},[31,0],[31,1],[38,2]]
["rri",{},[32,0],[32,1],[8,2]]
["rri",{},[33,0],[33,1],[91,2]]
["rr",{},[31,0],[32,1]]
["rrri",{},[2,0,1],[2,2],[67,3]]
["rrri",{},[5,0,1],[5,2],[67,3]]
["rrri",{},[5,0,1],[5,2],[69,3]]
["rrri",{},[4,0,1],[4,2],[67,3]]
["rrri",{},[5,0,1],[5,2],[68,3]]
["rrri",{},[5,0,1],[5,2],[66,3]]
["rri",{},[4,0],[4,1],[66,2]]
["rri",{},[5,0],[5,1],[66,2]]
["rri",{},[4,0],[5,1],[91,2]]
["rri",{},[4,0],[5,1],[8,2]]
["rri",{},[4,0],[5,1],[38,2]]
["rir",{},[4,0],[38,1],[6,2]]
["rrirr",{"4":14},[4,1],[38,2],[6,0,3],[56]]
["rrirr",{},[4,1],[38,2],[6,0,3],[1,4]]
["rir",{},[4,0],[58,1],[6,2]]
["rrirr",{"4":14},[4,1],[58,2],[6,0,3],[170]]
["rrirr",{},[4,1],[58,2],[6,0,3],[1,4]]
["rir",{},[4,0],[105,1],[6,2]]
["rrirr",{"4":14},[4,1],[105,2],[6,0,3],[52]]
["rrirr",{},[4,1],[105,2],[6,0,3],[1,4]]
["rir",{},[4,0],[8,1],[6,2]]
["rrirr",{"4":14},[4,1],[8,2],[6,0,3],[55]]
["rrirr",{},[4,1],[8,2],[6,0,3],[1,4]]
["rrri",{},[6,1],[6,0,2],[192,3]]
["rri",{"2":0},[6,0],[6,1]]
["rri",{},[6,0],[6,1],[192,2]]
["rir",{},[179,0],[180,0],[38,1],[6,2]]
["rrirr",{"4":14},[179,1],[180,1],[38,2],[6,0,3],[170]]
["rrirr",{},[179,1],[180,1],[38,2],[6,0,3],[1,4]]
["rir",{},[179,0],[180,0],[58,1],[6,2]]
["rrirr",{"4":14},[179,1],[180,1],[58,2],[6,0,3],[52]]
["rrirr",{},[179,1],[180,1],[58,2],[6,0,3],[1,4]]
["rir",{},[179,0],[180,0],[105,1],[6,2]]
["rrirr",{"4":14},[179,1],[180,1],[105,2],[6,0,3],[107]]
["rrirr",{},[179,1],[180,1],[105,2],[6,0,3],[1,4]]
["rir",{},[179,0],[180,0],[8,1],[6,2]]
["rrirr",{"4":14},[179,1],[180,1],[8,2],[6,0,3],[56]]
["rrirr",{},[179,1],[180,1],[8,2],[6,0,3],[1,4]]
["rir",{},[171,0],[172,0],[173,0],[38,1],[6,2]]
["rrirr",{"4":14},[171,1],[172,1],[173,1],[38,2],[6,0,3],[189]]
["rrirr",{},[171,1],[172,1],[173,1],[38,2],[6,0,3],[1,4]]
["rir",{},[171,0],[172,0],[173,0],[58,1],[6,2]]
["rrirr",{"4":14},[171,1],[172,1],[173,1],[58,2],[6,0,3],[15]]
["rrirr",{},[171,1],[172,1],[173,1],[58,2],[6,0,3],[1,4]]
["rir",{},[171,0],[172,0],[173,0],[105,1],[6,2]]
["rrirr",{"4":14},[171,1],[172,1],[173,1],[105,2],[6,0,3],[178]]
["rrirr",{},[171,1],[172,1],[173,1],[105,2],[6,0,3],[1,4]]
["rir",{},[171,0],[172,0],[173,0],[8,1],[6,2]]
["rrirr",{"4":14},[171,1],[172,1],[173,1],[8,2],[6,0,3],[57]]
["rrirr",{},[171,1],[172,1],[173,1],[8,2],[6,0,3],[1,4]]
["rir",{},[156,0],[157,0],[158,0],[159,0],[38,1],[6,2]]
["rrirr",{"4":14},[156,1],[157,1],[158,1],[159,1],[38,2],[6,0,3],[52]]
["rrirr",{},[156,1],[157,1],[158,1],[159,1],[38,2],[6,0,3],[1,4]]
["rir",{},[156,0],[157,0],[158,0],[159,0],[58,1],[6,2]]
["rrirr",{"4":14},[156,1],[157,1],[158,1],[159,1],[58,2],[6,0,3],[107]]
["rrirr",{},[156,1],[157,1],[158,1],[159,1],[58,2],[6,0,3],[1,4]]
["rir",{},[156,0],[157,0],[158,0],[159,0],[105,1],[6,2]]
["rrirr",{"4":14},[156,1],[157,1],[158,1],[159,1],[105,2],[6,0,3],[19]]
["rrirr",{},[156,1],[157,1],[158,1],[159,1],[105,2],[6,0,3],[1,4]]
["rir",{},[156,0],[157,0],[158,0],[159,0],[8,1],[6,2]]
["rrirr",{"4":14},[156,1],[157,1],[158,1],[159,1],[8,2],[6,0,3],[170]]
["rrirr",{},[156,1],[157,1],[158,1],[159,1],[8,2],[6,0,3],[1,4]]
["rrr",{},[1,0],[190,1],[6,2]]
["rr",{},[32,0],[6,1]]
["rr",{},[33,0],[6,1]]
["rrri",{},[1,0],[1,1],[6,2],[194,3]]
["rrrri",{},[1,1],[1,2],[6,0,3],[194,4]]
["rrrr",{},[0,1],[0,2],[6,0,3],[227]]
["rrrr",{},[1,1],[1,2],[6,0,3],[228]]
["rrr",{},[0,1],[6,0,2],[229]]
["rrr",{},[1,1],[6,0,2],[227]]
["rrr",{},[0,0],[1,1],[6,2]]
["rrrr",{},[0,0],[0,1],[0,2],[6,3]]
["rrrr",{},[0,0],[1,1],[1,2],[6,3]]
["i",{"0":5},[230]]
["i",{},[231,0]]
["rrr",{},[1,0],[6,1],[6,2]]
["rr",{},[41,0],[42,0],[34,1],[35,1]]
["rrr",{},[32,0,1],[32,2]]
["rrr",{},[33,0,1],[33,2]]
["rrr",{},[31,0,1],[31,2]]
["riiii",{"1":0,"2":12,"3":3},[1,0],[232,4]]
["riiii",{},[1,0],[38,1],[8,2],[8,3],[38,4]]
["iiiir",{"0":4,"1":8,"2":4},[233,3],[99,4],[100,4]]
["iiiir",{"0":4,"1":8,"3":6},[234,2],[99,4],[100,4]]
["iiiir",{"0":4,"1":8,"3":5},[235,2],[99,4],[100,4]]
["iiiir",{"0":4,"1":8,"3":2},[236,2],[99,4],[100,4]]
["iiiir",{"0":4,"1":8,"3":1},[237,2],[99,4],[100,4]]
["iiiir",{"1":8,"2":7,"3":5},[238,0],[99,4],[100,4]]
["iiiir",{"1":8,"2":7,"3":1},[239,0],[99,4],[100,4]]
["iiiir",{"1":8,"2":6,"3":5},[240,0],[99,4],[100,4]]
["iiiir",{"1":8,"2":6,"3":1},[241,0],[99,4],[100,4]]
["iiiir",{"1":8,"2":5,"3":5},[242,0],[99,4],[100,4]]
["iiiir",{"1":8,"2":5,"3":1},[243,0],[99,4],[100,4]]
["iiiir",{"1":8,"2":3,"3":5},[244,0],[99,4],[100,4]]
["iiiir",{"1":8,"2":3,"3":1},[245,0],[99,4],[100,4]]
["iiiir",{"1":8,"2":2,"3":5},[246,0],[99,4],[100,4]]
["iiiir",{"1":8,"2":2,"3":1},[247,0],[99,4],[100,4]]
["iiiir",{"0":0,"1":8,"3":7},[248,2],[99,4],[100,4]]
["iiiir",{"1":8,"2":1,"3":5},[249,0],[99,4],[100,4]]
["iiiir",{"0":0,"1":8,"3":3},[250,2],[99,4],[100,4]]
["iiiir",{"1":8,"2":1,"3":1},[251,0],[99,4],[100,4]]
["iiiir",{},[38,0],[8,1],[8,2],[38,3],[99,4],[100,4]]
["iiiir",{"0":4,"1":8,"2":4,"4":14},[233,3],[74],[74]]
["iiiir",{"0":4,"1":8,"3":6,"4":14},[234,2],[74],[74]]
["iiiir",{"0":4,"1":8,"3":5,"4":14},[235,2],[74],[74]]
["iiiir",{"0":4,"1":8,"3":2,"4":14},[236,2],[74],[74]]
["iiiir",{"0":4,"1":8,"3":1,"4":14},[237,2],[74],[74]]
["iiiir",{"1":8,"2":7,"3":5,"4":14},[238,0],[74],[74]]
["iiiir",{"1":8,"2":7,"3":1,"4":14},[239,0],[74],[74]]
["iiiir",{"1":8,"2":6,"3":5,"4":14},[240,0],[74],[74]]
["iiiir",{"1":8,"2":6,"3":1,"4":14},[241,0],[74],[74]]
["iiiir",{"1":8,"2":5,"3":5,"4":14},[242,0],[74],[74]]
["iiiir",{"1":8,"2":5,"3":1,"4":14},[243,0],[74],[74]]
["iiiir",{"1":8,"2":3,"3":5,"4":14},[244,0],[74],[74]]
["iiiir",{"1":8,"2":3,"3":1,"4":14},[245,0],[74],[74]]
["iiiir",{"1":8,"2":2,"3":5,"4":14},[246,0],[74],[74]]
["iiiir",{"1":8,"2":2,"3":1,"4":14},[247,0],[74],[74]]
["iiiir",{"0":0,"1":8,"3":7,"4":14},[248,2],[74],[74]]
["iiiir",{"1":8,"2":1,"3":5,"4":14},[249,0],[74],[74]]
["iiiir",{"0":0,"1":8,"3":3,"4":14},[250,2],[74],[74]]
["iiiir",{"1":8,"2":1,"3":1,"4":14},[251,0],[74],[74]]
["iiiir",{"4":14},[38,0],[8,1],[8,2],[38,3]]
["iiiir",{},[38,0],[8,1],[8,2],[38,3],[1,4],[1,4]]
["iiiir",{"1":9,"2":5,"3":1},[252,0],[1,4]]
["iiiir",{"1":9,"2":1,"3":1},[253,0],[1,4]]
["iiiir",{"1":8,"2":5,"3":1},[243,0],[1,4]]
["iiiir",{"1":8,"2":3,"3":5},[244,0],[1,4]]
["iiiir",{"1":8,"2":3,"3":1},[245,0],[1,4]]
["iiiir",{"1":8,"2":2,"3":1},[247,0],[1,4]]
["iiiir",{"1":8,"2":1,"3":1},[251,0],[1,4]]
["iiiir",{"0":0,"2":2,"3":3},[254,1],[1,4]]
["iiiir",{"0":0,"2":5,"3":3},[255,1],[1,4]]
["iiiir",{"0":0,"2":1,"3":3},[256,1],[1,4]]
["iiiir",{"1":9,"2":5,"3":5},[257,0],[1,4]]
["iiiir",{"1":9,"2":1,"3":5},[258,0],[1,4]]
["iiiir",{"0":0,"2":5,"3":7},[259,1],[1,4]]
["iiiir",{"1":8,"2":5,"3":5},[242,0],[1,4]]
["iiiir",{"0":0,"2":1,"3":7},[260,1],[1,4]]
["iiiir",{"1":8,"2":1,"3":5},[249,0],[1,4]]
["iiiir",{"1":9,"2":4,"3":7},[261,0],[1,4]]
["iiiir",{"1":9,"2":4,"3":3},[262,0],[1,4]]
["iiiir",{"1":8,"2":4,"3":7},[263,0],[1,4]]
["iiiir",{"0":4,"2":4,"3":6},[264,1],[1,4]]
["iiiir",{"0":4,"2":4,"3":5},[265,1],[1,4]]
["iiiir",{"0":4,"2":4,"3":4},[266,1],[1,4]]
["iiiir",{"1":8,"2":4,"3":3},[267,0],[1,4]]
["iiiir",{"0":4,"2":4,"3":2},[268,1],[1,4]]
["iiiir",{"0":4,"2":4,"3":1},[269,1],[1,4]]
["iiiir",{"0":4,"2":4,"3":0},[270,1],[1,4]]
["iiiir",{"1":8,"2":2,"3":5},[246,0],[1,4]]
["iiiir",{"0":4,"2":0,"3":6},[271,1],[1,4]]
["iiiir",{"0":4,"2":0,"3":5},[272,1],[1,4]]
["iiiir",{"0":4,"2":0,"3":2},[273,1],[1,4]]
["iiiir",{"0":4,"2":0,"3":1},[274,1],[1,4]]
["iiiir",{"1":9,"2":7,"3":0,"4":14},[275,0]]
["iiiir",{"1":9,"2":7,"3":5},[276,0],[1,4]]
["iiiir",{"0":4,"2":6,"3":2,"4":14},[277,1]]
["iiiir",{"1":9,"2":7,"3":1},[278,0],[1,4]]
["iiiir",{"0":4,"2":3,"3":6,"4":14},[279,1]]
["iiiir",{"1":9,"2":6,"3":5},[280,0],[1,4]]
["iiiir",{"1":9,"2":6,"3":1},[281,0],[1,4]]
["iiiir",{"0":4,"2":3,"3":4,"4":14},[282,1]]
["iiiir",{"0":3,"1":7,"3":1},[283,2],[1,4]]
["iiiir",{"1":9,"2":3,"3":0,"4":14},[284,0]]
["iiiir",{"1":9,"2":3,"3":5},[285,0],[1,4]]
["iiiir",{"0":0,"1":7,"3":5},[286,2],[1,4]]
["iiiir",{"0":4,"2":2,"3":2,"4":14},[287,1]]
["iiiir",{"1":9,"2":3,"3":1},[288,0],[1,4]]
["iiiir",{"0":0,"1":7,"3":1},[289,2],[1,4]]
["iiiir",{"1":9,"2":1,"3":0,"4":14},[290,0]]
["iiiir",{"1":9,"2":2,"3":5},[291,0],[1,4]]
["iiiir",{"0":0,"1":7,"3":2},[292,2],[1,4]]
["iiiir",{"1":8,"2":3,"3":0,"4":14},[293,0]]
["iiiir",{"1":9,"2":2,"3":1},[294,0],[1,4]]
["iiiir",{"1":8,"2":1,"3":0,"4":14},[295,0]]
["iiiir",{"0":0,"2":7,"3":7},[296,1],[1,4]]
["iiiir",{"0":0,"1":7,"3":6},[297,2],[1,4]]
["iiiir",{"0":0,"1":7,"3":4},[298,2],[1,4]]
["iiiir",{"1":8,"2":7,"3":0,"4":14},[299,0]]
["iiiir",{"1":8,"2":7,"3":5},[238,0],[1,4]]
["iiiir",{"1":12,"2":2,"3":1},[300,0],[1,4]]
["iiiir",{"1":12,"2":2,"3":0},[301,0],[1,4]]
["iiiir",{"0":4,"2":5,"3":2,"4":14},[302,1]]
["iiiir",{"0":0,"2":7,"3":3},[303,1],[1,4]]
["iiiir",{"1":7,"2":14,"3":5},[304,0],[1,4]]
["iiiir",{"1":7,"2":8,"3":1},[305,0],[1,4]]
["iiiir",{"1":7,"2":8,"3":0},[306,0],[1,4]]
["iiiir",{"1":10,"2":11,"3":0,"4":14},[284,0]]
["iiiir",{"1":10,"2":11,"3":1},[307,0],[1,4]]
["iiiir",{"1":7,"2":14,"3":1},[308,0],[1,4]]
["iiiir",{"1":12,"2":1,"3":5},[309,0],[1,4]]
["iiiir",{"0":4,"2":1,"3":6,"4":14},[310,1]]
["iiiir",{"0":0,"2":7,"3":2},[311,1],[1,4]]
["iiiir",{"1":7,"2":9,"3":2},[312,0],[1,4]]
["iiiir",{"0":4,"1":7,"2":14},[313,3],[1,4]]
["iiiir",{"1":8,"2":7,"3":1},[239,0],[1,4]]
["iiiir",{"1":9,"2":1,"3":4,"4":14},[314,0]]
["iiiir",{"1":10,"2":9,"3":0,"4":14},[290,0]]
["iiiir",{"1":10,"2":7,"3":1},[315,0],[1,4]]
["iiiir",{"1":12,"2":1,"3":4},[316,0],[1,4]]
["iiiir",{"1":12,"2":1,"3":3},[317,0],[1,4]]
["iiiir",{"1":10,"2":7,"3":0,"4":14},[299,0]]
["iiiir",{"1":10,"2":3,"3":1},[318,0],[1,4]]
["iiiir",{"1":8,"2":1,"3":4,"4":14},[319,0]]
["iiiir",{"0":0,"2":6,"3":7},[320,1],[1,4]]
["iiiir",{"0":0,"1":7,"3":0},[321,2],[1,4]]
["iiiir",{"0":3,"1":7,"3":0},[322,2],[1,4]]
["iiiir",{"0":3,"1":7,"3":3},[323,2],[1,4]]
["iiiir",{"0":0,"1":7,"3":1},[324,2],[1,4]]
["iiiir",{"1":8,"2":7,"3":4,"4":14},[325,0]]
["iiiir",{"1":10,"2":3,"3":0,"4":14},[293,0]]
["iiiir",{"1":8,"2":6,"3":5},[240,0],[1,4]]
["iiiir",{"1":10,"2":1,"3":1},[326,0],[1,4]]
["iiiir",{"1":12,"2":1,"3":2},[327,0],[1,4]]
["iiiir",{"0":4,"1":7,"2":8},[328,3],[1,4]]
["iiiir",{"1":12,"2":1,"3":1},[329,0],[1,4]]
["iiiir",{"1":10,"2":1,"3":0,"4":14},[295,0]]
["iiiir",{"1":10,"2":15,"3":1},[330,0],[1,4]]
["iiiir",{"1":9,"2":7,"3":4,"4":14},[331,0]]
["iiiir",{"0":0,"2":6,"3":3},[332,1],[1,4]]
["iiiir",{"0":3,"1":7,"3":7},[333,2],[1,4]]
["iiiir",{"0":3,"1":7,"3":5},[334,2],[1,4]]
["iiiir",{"0":0,"1":7,"2":8},[335,3],[1,4]]
["iiiir",{"1":8,"2":6,"3":1},[241,0],[1,4]]
["iiiir",{"0":4,"2":7,"3":6,"4":14},[336,1]]
["iiiir",{"0":4,"1":10,"3":4,"4":14},[337,2]]
["iiiir",{"0":0,"1":10,"3":3},[338,2],[1,4]]
["iiiir",{"1":12,"2":1,"3":0},[339,0],[1,4]]
["iiiir",{"1":10,"2":9,"3":1},[340,0],[1,4]]
["iiiir",{"1":10,"2":15,"3":0,"4":14},[275,0]]
["iiiir",{"4":14},[12,0],[8,1],[8,2],[38,3]]
["iiiir",{"0":0,"2":3,"3":7},[341,1],[1,4]]
["iiiir",{"0":3,"1":7,"2":4},[342,3],[1,4]]
["iiiir",{"0":0,"1":7,"3":2},[343,2],[1,4]]
["iiiir",{"4":14},[38,0],[344,1],[345,2],[38,3]]
["iiiir",{"0":0,"1":10,"3":2},[346,2],[1,4]]
["iiiir",{"4":14},[38,0],[347,1],[8,2],[38,3]]
["iiiir",{"0":0,"2":3,"3":3},[348,1],[1,4]]
["iiiir",{"0":0,"1":7,"3":0,"4":14},[349,2]]
["iiiir",{"4":14},[38,0],[350,1],[351,2],[38,3]]
["iiiir",{"0":0,"2":3,"3":2},[352,1],[1,4]]
["iiiir",{"0":0,"1":12,"2":0,"4":14},[353,3]]
["iiiir",{"4":14},[38,0],[354,1],[355,2],[38,3]]
["iiiir",{"4":14},[38,0],[354,1],[356,2],[357,3]]
["iiiir",{"0":0,"2":2,"3":7},[358,1],[1,4]]
["iiiir",{"0":0,"1":7,"2":6},[359,3],[1,4]]
["iiiir",{"4":14},[38,0],[360,1],[361,2],[362,3]]
["iiiir",{"0":0,"1":12,"2":1,"3":7,"4":14},[363]]
["iiiir",{"0":4,"1":7,"2":0,"4":14},[364,3]]
["iiiir",{"0":4,"1":7,"2":0},[365,3],[1,4]]
["iiiir",{"4":14},[366,0],[8,1],[367,2],[368,3]]
["iiiir",{"0":3,"1":7,"2":5,"3":1},[369],[1,4]]
["iiiir",{"4":14},[38,0],[370,1],[371,2],[12,3]]
["iiiir",{"0":3,"1":7,"2":3,"3":4},[372],[1,4]]
["iiiir",{"0":3,"1":7,"2":3,"3":5},[372],[1,4]]
["iiiir",{"0":3,"1":7,"2":3,"3":6},[372],[1,4]]
["iiiir",{"0":3,"1":7,"2":3,"3":7},[372],[1,4]]
["iiiir",{"4":14},[38,0],[373,1],[374,2],[38,3]]
["iiiir",{"0":4,"2":5,"3":2},[302,1],[1,4]]
["iiiir",{"0":4,"2":3,"3":6},[279,1],[1,4]]
["iiiir",{"0":4,"2":3,"3":4},[282,1],[1,4]]
["iiiir",{"0":4,"2":2,"3":2},[287,1],[1,4]]
["iiiir",{"0":4,"2":1,"3":6},[310,1],[1,4]]
["iiiir",{"0":4,"2":1,"3":4},[375,1],[1,4]]
["iiiir",{"1":9,"2":3,"3":0},[284,0],[1,4]]
["iiiir",{"1":9,"2":1,"3":0},[290,0],[1,4]]
["iiiir",{"0":4,"1":10,"3":4},[376,2],[1,4]]
["iiiir",{"1":8,"2":3,"3":0},[293,0],[1,4]]
["iiiir",{"1":10,"2":11,"3":0},[377,0],[1,4]]
["iiiir",{"1":10,"2":9,"3":0},[378,0],[1,4]]
["iiiir",{"1":10,"2":3,"3":0},[379,0],[1,4]]
["iiiir",{"0":0,"2":1,"3":2},[380,1],[1,4]]
["iiiir",{"1":8,"2":1,"3":0},[295,0],[1,4]]
["iiiir",{"1":10,"2":1,"3":0},[381,0],[1,4]]
["iiiir",{},[38,0],[8,1],[8,2],[38,3],[1,4]]
["rrr",{},[4,0],[156,1],[157,1],[158,1],[159,1],[4,2]]
["rrr",{},[4,0],[171,1],[172,1],[173,1],[4,2]]
["rrr",{},[4,0],[179,1],[180,1],[4,2]]
["rrr",{},[5,0],[156,1],[157,1],[158,1],[159,1],[5,2]]
["rrr",{},[5,0],[4,1],[5,2]]
["rrr",{},[5,0],[171,1],[172,1],[173,1],[5,2]]
["rrr",{},[5,0],[179,1],[180,1],[5,2]]
["rii",{},[0,0],[91,1],[382,2]]
["rii",{},[1,0],[383,1],[382,2]]
["rrrr",{},[4,0,1],[156,2],[157,2],[158,2],[159,2],[4,3]]
["rrrr",{},[4,0,1],[171,2],[172,2],[173,2],[4,3]]
["rrrr",{},[4,0,1],[179,2],[180,2],[4,3]]
["rrrr",{},[5,0,1],[156,2],[157,2],[158,2],[159,2],[5,3]]
["rrrr",{},[5,0,1],[4,2],[5,3]]
["rrrr",{},[5,0,1],[171,2],[172,2],[173,2],[5,3]]
["rrrr",{},[5,0,1],[179,2],[180,2],[5,3]]
["rii",{"2":0},[1,0],[110,1]]
["rii",{"2":1},[1,0],[110,1],[384]]
["rii",{"2":0},[1,0],[110,1],[51]]
["rri",{"2":0},[1,0],[1,1]]
["rri",{"2":1},[1,0],[1,1],[384]]
["rri",{"2":0},[1,0],[1,1],[51]]
["ii",{"1":0},[110,0]]
["ii",{"1":1},[110,0],[384]]
["ii",{"1":0},[110,0],[51]]
["i",{"0":1},[384]]
["i",{"0":2},[141]]
["rri",{},[0,0],[0,1],[49,2]]
["rri",{},[1,0],[1,1],[49,2]]
["rri",{},[2,0,1],[2,0,1],[49,2]]
["rri",{},[0,0],[4,1],[122,2]]
["rrii",{"3":1},[0,0,1],[111,2]]
["rrii",{"2":31,"3":1},[0,0,1]]
["rrii",{"3":1},[0,0,1],[112,2]]
["rrii",{},[0,0,1],[113,2],[68,3]]
["rrii",{},[0,0,1],[91,2],[68,3]]
["rrr",{},[0,0,2],[63,1]]
["rrr",{},[385,0],[386,0],[1,1],[1,2]]
["rrri",{},[146,0],[1,1],[1,2],[115,3]]
["rrr",{},[63,0],[0,1],[0,2]]
["rrr",{},[63,0],[1,1],[1,2]]
["rrri",{},[4,0],[4,1],[4,2],[92,3]]
["rrri",{},[2,0,1],[2,0,1],[2,2],[66,3]]
["rrri",{},[2,0,1],[2,0,1],[2,2],[67,3]]
["rrri",{},[2,0,1],[2,0,1],[2,2],[68,3]]
["rrri",{},[2,0,1],[2,0,1],[2,2],[69,3]]
["",{},[387]]
["i",{},[388,0]]
["i",{},[389,0]]
["i",{},[390,0],[391,0]]
["i",{},[392,0],[393,0],[394,0]]
["i",{"0":255}]
["i",{},[395,0]]
["i",{},[396,0],[397,0]]
["i",{},[398,0],[399,0],[400,0]]
["i",{},[401,0],[402,0],[403,0],[404,0]]
["i",{},[405,0],[406,0],[407,0],[408,0],[409,0]]
["i",{},[410,0],[411,0],[412,0],[413,0],[414,0],[415,0]]
["i",{},[416,0],[417,0],[418,0],[419,0],[420,0],[421,0],[422,0]]
["i",{"0":255},[51],[55],[56],[57],[170],[230],[189],[387]]
["rrri",{"0":15,"1":15},[37,2],[80,3],[81,3]]
["rrri",{"0":15,"1":15},[37,2],[133,3],[134,3]]
["rrri",{"0":15,"1":15},[37,2],[82,3],[83,3]]
["rrri",{"0":15,"1":15},[37,2],[135,3],[136,3]]
["rrri",{"0":15,"1":15},[37,2],[38,3]]
["r",{"0":331}]`;
export const FIELDS: string = `{"kind":"runs","runs":[[31,0,1,208,1],[1,31,1,12,1]]}
{"kind":"runs","runs":[[29,0,1,239,1],[2,29,1,2,4],[1,31,1,14,1]]}
{"kind":"runs","runs":[[32,0,1,268,1]]}
{"kind":"runs","runs":[[8,0,1,112,1]]}
{"kind":"runs","runs":[[32,0,1,144,1]]}
{"kind":"runs","runs":[[32,0,1,48,1]]}
{"kind":"runs","runs":[[29,0,1,239,1],[2,29,1,2,4],[1,32,1,8,1]]}
{"kind":"runs","runs":[[64,0,16,0,1]]}
{"kind":"runs","runs":[[16,0,1,0,1]]}
{"kind":"runs","runs":[[8,0,1,301,1]]}
{"kind":"runs","runs":[[4,0,1,327,1]]}
{"kind":"runs","runs":[[64,-32,1,-32,1]]}
{"kind":"runs","runs":[[7,1,1,1,1]]}
{"kind":"runs","runs":[[31,0,1,208,1],[1,32,1,10,1]]}
{"kind":"runs","runs":[[4096,0,1,0,1]],"symbols":"offset"}
{"kind":"runs","runs":[[1,12,1,0,1]]}
{"kind":"runs","runs":[[31,1,1,1,1]]}
{"kind":"runs","runs":[[32,0,1,64,1]]}
{"kind":"runs","runs":[[32,0,1,128,1]]}
{"kind":"runs","runs":[[1,32,1,0,1]]}
{"kind":"runs","runs":[[4,1,1,17,1]]}
{"kind":"runs","runs":[[4,1,1,1,1]]}
{"kind":"runs","runs":[[4,1,1,9,1]]}
{"kind":"runs","runs":[[4,1,1,25,1]]}
{"kind":"runs","runs":[[4,1,1,33,1]]}
{"kind":"runs","runs":[[4,1,1,41,1]]}
{"kind":"runs","runs":[[4,1,1,49,1]]}
{"kind":"runs","runs":[[4,1,1,57,1]]}
{"kind":"runs","runs":[[63,1,1,1,1]]}
{"kind":"runs","runs":[[64,0,1,64,1]]}
{"kind":"runs","runs":[[64,0,1,128,1]]}
{"kind":"runs","runs":[[32,0,1,16,1]]}
{"kind":"runs","runs":[[32,0,1,80,1]]}
{"kind":"runs","runs":[[32,0,1,176,1]]}
{"kind":"runs","runs":[[16,0,2,775,2]]}
{"kind":"runs","runs":[[16,1,2,775,2]]}
{"kind":"runs","runs":[[16,0,1,268,1]]}
{"kind":"runs","runs":[[4,8,1,216,1]]}
{"kind":"runs","runs":[[8,0,1,0,1]]}
{"kind":"runs","runs":[[32,0,1,775,1]]}
{"kind":"runs","runs":[[31,1,1,775,1],[1,0,1,806,1]]}
{"kind":"runs","runs":[[8,0,4,807,4]]}
{"kind":"runs","runs":[[8,3,4,807,4]]}
{"kind":"runs","runs":[[3,29,1,836,1]]}
{"kind":"runs","runs":[[2,30,1,836,1],[1,0,1,838,1]]}
{"kind":"runs","runs":[[2,31,-31,836,1],[1,1,1,838,1]]}
{"kind":"runs","runs":[[3,0,1,836,1]]}
{"kind":"runs","runs":[[32,0,1,807,1]]}
{"kind":"runs","runs":[[29,3,1,807,1],[3,0,1,836,1]]}
{"kind":"runs","runs":[[256,0,1,0,1]]}
{"kind":"runs","runs":[[255,256,256,1,1]]}
{"kind":"runs","runs":[[1,0,1,0,1]]}
{"kind":"runs","runs":[[1,8,1,0,1]]}
{"kind":"runs","runs":[[2097152,-1048576,1,-1048576,1]],"symbols":"label"}
{"kind":"runs","runs":[[2097152,-4294967296,4096,-1048576,1]],"symbols":"label"}
{"kind":"runs","runs":[[1,1,1,0,1]]}
{"kind":"runs","runs":[[1,2,1,0,1]]}
{"kind":"runs","runs":[[1,3,1,0,1]]}
{"kind":"runs","runs":[[4,0,1,0,1]]}
{"kind":"bitPattern","bits":32}
{"kind":"runs","runs":[[32,0,1,192,1]]}
{"kind":"bitPattern","bits":64}
{"kind":"runs","runs":[[64,0,1,192,1]]}
{"kind":"runs","runs":[[16,0,1,112,1]]}
{"kind":"bitPattern","bits":8}
{"kind":"bitPattern","bits":16}
{"kind":"runs","runs":[[8,1,1,1,1]]}
{"kind":"runs","runs":[[64,1,1,1,1]]}
{"kind":"runs","runs":[[16,1,1,1,1]]}
{"kind":"runs","runs":[[32,1,1,1,1]]}
{"kind":"runs","runs":[[1,29,1,0,1]]}
{"kind":"runs","runs":[[65536,-262140,4,-65535,1]],"symbols":"label"}
{"kind":"runs","runs":[[1,28,1,0,1]]}
{"kind":"runs","runs":[[1,14,1,0,1]]}
{"kind":"runs","runs":[[1,31,1,0,1]]}
{"kind":"runs","runs":[[1,30,1,0,1]]}
{"kind":"runs","runs":[[67108864,-134217728,4,-33554432,1]],"symbols":"label"}
{"kind":"runs","runs":[[524288,-1048576,4,-262144,1]],"symbols":"label"}
{"kind":"runs","runs":[[8,0,1,268,1]]}
{"kind":"runs","runs":[[16,0,1,144,1]]}
{"kind":"runs","runs":[[8,0,2,0,1]]}
{"kind":"runs","runs":[[8,1,2,0,1]]}
{"kind":"runs","runs":[[4,0,2,0,1]]}
{"kind":"runs","runs":[[4,1,2,0,1]]}
{"kind":"runs","runs":[[2,0,1,309,1]]}
{"kind":"runs","runs":[[8,0,2,775,2]]}
{"kind":"runs","runs":[[8,1,2,775,2]]}
{"kind":"runs","runs":[[8,16,2,791,2]]}
{"kind":"runs","runs":[[8,17,2,791,2]]}
{"kind":"runs","runs":[[8,16,2,284,2]]}
{"kind":"runs","runs":[[8,0,2,268,2]]}
{"kind":"runs","runs":[[32,0,1,0,1]]}
{"kind":"runs","runs":[[64,0,1,0,1]]}
{"kind":"runs","runs":[[4,20,1,288,1],[4,28,1,296,1]]}
{"kind":"runs","runs":[[3,8,8,8,8]]}
{"kind":"words","words":[["iall",0]]}
{"kind":"words","words":[["inj",0]]}
{"kind":"runs","runs":[[65536,0,1,0,1]]}
{"kind":"runs","runs":[[2,90,180,0,1]]}
{"kind":"runs","runs":[[14,0,2,761,1],[2,28,2,760,-1]]}
{"kind":"runs","runs":[[14,1,2,761,1],[2,29,2,760,-1]]}
{"kind":"runs","runs":[[15,0,2,744,1],[1,30,1,743,1]]}
{"kind":"runs","runs":[[15,1,2,744,1],[1,31,1,743,1]]}
{"kind":"runs","runs":[[512,-1024,4,-256,1]],"symbols":"label"}
{"kind":"words","words":[["eq",0],["ne",1],["hs",2],["lo",3],["mi",4],["pl",5],["vs",6],["vc",7],["hi",8],["ls",9],["ge",10],["lt",11],["gt",12],["le",13],["al",14],["nv",15]]}
{"kind":"runs","runs":[[2,0,1,0,1]]}
{"kind":"runs","runs":[[4,0,90,0,1]]}
{"kind":"runs","runs":[[1,16,1,0,1]]}
{"kind":"runs","runs":[[1,40,1,0,1]]}
{"kind":"runs","runs":[[32,-16,1,-16,1]]}
{"kind":"runs","runs":[[128,0,1,0,1]]}
{"kind":"words","words":[["pow2",0],["vl1",1],["vl2",2],["vl3",3],["vl4",4],["vl5",5],["vl6",6],["vl7",7],["vl8",8],["vl16",9],["vl32",10],["vl64",11],["vl128",12],["vl256",13],["mul4",29],["mul3",30]]}
{"kind":"runs","runs":[[31,0,1,0,1]]}
{"kind":"words","words":[["pow2",0],["vl1",1],["vl2",2],["vl3",3],["vl4",4],["vl5",5],["vl6",6],["vl7",7],["vl8",8],["vl16",9],["vl32",10],["vl64",11],["vl128",12],["vl256",13],["mul4",29],["mul3",30],["all",31]]}
{"kind":"runs","runs":[[16,0,1,128,1]]}
{"kind":"words","words":[["vlx2",0],["vlx4",1]]}
{"kind":"runs","runs":[[29,0,1,239,1],[2,29,1,2,4]]}
{"kind":"runs","runs":[[256,-128,1,-128,1]]}
{"kind":"runs","runs":[[128,-32768,256,-128,1],[127,256,256,1,1]]}
{"kind":"words","words":[["ne",0],["eq",1],["lo",2],["hs",3],["pl",4],["mi",5],["vc",6],["vs",7],["ls",8],["hi",9],["lt",10],["ge",11],["le",12],["gt",13]]}
{"kind":"words","words":[["oshld",1],["oshst",2],["osh",3],["nshld",5],["nshst",6],["nsh",7],["ishld",9],["ishst",10],["ish",11],["ld",13],["st",14],["sy",15]]}
{"kind":"words","words":[["oshnxs",3],["nshnxs",7],["ishnxs",11],["synxs",15]]}
{"kind":"runs","runs":[[3,1,1,1,1]]}
{"kind":"runs","runs":[[15,1,1,1,1]]}
{"kind":"runs","runs":[[4,12,1,220,1]]}
{"kind":"runs","runs":[[16,0,1,311,1]]}
{"kind":"runs","runs":[[16,0,1,0,1]],"symbols":"label"}
{"kind":"runs","runs":[[8,0,1,0,1]],"symbols":"label"}
{"kind":"words","words":[["0.5",0],["1.0",1]]}
{"kind":"words","words":[["0.0",0]]}
{"kind":"words","words":[["2.00000000",0],["2.12500000",1],["2.25000000",2],["2.37500000",3],["2.50000000",4],["2.62500000",5],["2.75000000",6],["2.87500000",7],["3.00000000",8],["3.12500000",9],["3.25000000",10],["3.37500000",11],["3.50000000",12],["3.62500000",13],["3.75000000",14],["3.87500000",15],["4.00000000",16],["4.25000000",17],["4.50000000",18],["4.75000000",19],["5.00000000",20],["5.25000000",21],["5.50000000",22],["5.75000000",23],["6.00000000",24],["6.25000000",25],["6.50000000",26],["6.75000000",27],["7.00000000",28],["7.25000000",29],["7.50000000",30],["7.75000000",31],["8.00000000",32],["8.50000000",33],["9.00000000",34],["9.50000000",35],["10.00000000",36],["10.50000000",37],["11.00000000",38],["11.50000000",39],["12.00000000",40],["12.50000000",41],["13.00000000",42],["13.50000000",43],["14.00000000",44],["14.50000000",45],["15.00000000",46],["15.50000000",47],["16.00000000",48],["17.00000000",49],["18.00000000",50],["19.00000000",51],["20.00000000",52],["21.00000000",53],["22.00000000",54],["23.00000000",55],["24.00000000",56],["25.00000000",57],["26.00000000",58],["27.00000000",59],["28.00000000",60],["29.00000000",61],["30.00000000",62],["31.00000000",63],["0.12500000",64],["0.13281250",65],["0.14062500",66],["0.14843750",67],["0.15625000",68],["0.16406250",69],["0.17187500",70],["0.17968750",71],["0.18750000",72],["0.19531250",73],["0.20312500",74],["0.21093750",75],["0.21875000",76],["0.22656250",77],["0.23437500",78],["0.24218750",79],["0.25000000",80],["0.26562500",81],["0.28125000",82],["0.29687500",83],["0.31250000",84],["0.32812500",85],["0.34375000",86],["0.35937500",87],["0.37500000",88],["0.39062500",89],["0.40625000",90],["0.42187500",91],["0.43750000",92],["0.45312500",93],["0.46875000",94],["0.48437500",95],["0.50000000",96],["0.53125000",97],["0.56250000",98],["0.59375000",99],["0.62500000",100],["0.65625000",101],["0.68750000",102],["0.71875000",103],["0.75000000",104],["0.78125000",105],["0.81250000",106],["0.84375000",107],["0.87500000",108],["0.90625000",109],["0.93750000",110],["0.96875000",111],["1.00000000",112],["1.06250000",113],["1.12500000",114],["1.18750000",115],["1.25000000",116],["1.31250000",117],["1.37500000",118],["1.43750000",119],["1.50000000",120],["1.56250000",121],["1.62500000",122],["1.68750000",123],["1.75000000",124],["1.81250000",125],["1.87500000",126],["1.93750000",127],["-2.00000000",128],["-2.12500000",129],["-2.25000000",130],["-2.37500000",131],["-2.50000000",132],["-2.62500000",133],["-2.75000000",134],["-2.87500000",135],["-3.00000000",136],["-3.12500000",137],["-3.25000000",138],["-3.37500000",139],["-3.50000000",140],["-3.62500000",141],["-3.75000000",142],["-3.87500000",143],["-4.00000000",144],["-4.25000000",145],["-4.50000000",146],["-4.75000000",147],["-5.00000000",148],["-5.25000000",149],["-5.50000000",150],["-5.75000000",151],["-6.00000000",152],["-6.25000000",153],["-6.50000000",154],["-6.75000000",155],["-7.00000000",156],["-7.25000000",157],["-7.50000000",158],["-7.75000000",159],["-8.00000000",160],["-8.50000000",161],["-9.00000000",162],["-9.50000000",163],["-10.00000000",164],["-10.50000000",165],["-11.00000000",166],["-11.50000000",167],["-12.00000000",168],["-12.50000000",169],["-13.00000000",170],["-13.50000000",171],["-14.00000000",172],["-14.50000000",173],["-15.00000000",174],["-15.50000000",175],["-16.00000000",176],["-17.00000000",177],["-18.00000000",178],["-19.00000000",179],["-20.00000000",180],["-21.00000000",181],["-22.00000000",182],["-23.00000000",183],["-24.00000000",184],["-25.00000000",185],["-26.00000000",186],["-27.00000000",187],["-28.00000000",188],["-29.00000000",189],["-30.00000000",190],["-31.00000000",191],["-0.12500000",192],["-0.13281250",193],["-0.14062500",194],["-0.14843750",195],["-0.15625000",196],["-0.16406250",197],["-0.17187500",198],["-0.17968750",199],["-0.18750000",200],["-0.19531250",201],["-0.20312500",202],["-0.21093750",203],["-0.21875000",204],["-0.22656250",205],["-0.23437500",206],["-0.24218750",207],["-0.25000000",208],["-0.26562500",209],["-0.28125000",210],["-0.29687500",211],["-0.31250000",212],["-0.32812500",213],["-0.34375000",214],["-0.35937500",215],["-0.37500000",216],["-0.39062500",217],["-0.40625000",218],["-0.42187500",219],["-0.43750000",220],["-0.45312500",221],["-0.46875000",222],["-0.48437500",223],["-0.50000000",224],["-0.53125000",225],["-0.56250000",226],["-0.59375000",227],["-0.62500000",228],["-0.65625000",229],["-0.68750000",230],["-0.71875000",231],["-0.75000000",232],["-0.78125000",233],["-0.81250000",234],["-0.84375000",235],["-0.87500000",236],["-0.90625000",237],["-0.93750000",238],["-0.96875000",239],["-1.00000000",240],["-1.06250000",241],["-1.12500000",242],["-1.18750000",243],["-1.25000000",244],["-1.31250000",245],["-1.37500000",246],["-1.43750000",247],["-1.50000000",248],["-1.56250000",249],["-1.62500000",250],["-1.68750000",251],["-1.75000000",252],["-1.81250000",253],["-1.87500000",254],["-1.93750000",255]]}
{"kind":"words","words":[["0.0",0],["1.0",1]]}
{"kind":"runs","runs":[[8,0,1,144,1]]}
{"kind":"runs","runs":[[4,0,4,0,1]]}
{"kind":"runs","runs":[[4,3,4,0,1]]}
{"kind":"runs","runs":[[2,0,4,0,1]]}
{"kind":"runs","runs":[[2,3,4,0,1]]}
{"kind":"words","words":[["0.5",0],["2.0",1]]}
{"kind":"runs","runs":[[32,0,8,0,1]]}
{"kind":"runs","runs":[[32,0,2,0,1]]}
{"kind":"runs","runs":[[32,0,4,0,1]]}
{"kind":"words","words":[["csync",0]]}
{"kind":"words","words":[["dsync",0]]}
{"kind":"words","words":[["r",32],["c",34],["j",36],["jc",38]]}
{"kind":"runs","runs":[[6,1,1,1,1],[4,9,2,9,2],[2,16,1,16,1],[5,19,1,19,1],[7,32,1,32,1],[7,41,1,41,1],[72,56,1,56,1]]}
{"kind":"words","words":[["sy",0]]}
{"kind":"runs","runs":[[8,8,1,136,1]]}
{"kind":"runs","runs":[[16,-16,2,-8,1]]}
{"kind":"runs","runs":[[8,0,1,879,1],[8,16,1,871,1]]}
{"kind":"runs","runs":[[8,8,1,879,1],[8,24,1,871,1]]}
{"kind":"runs","runs":[[16,-32,4,-8,1]]}
{"kind":"runs","runs":[[4,0,1,891,1],[4,16,1,887,1]]}
{"kind":"runs","runs":[[4,4,1,891,1],[4,20,1,887,1]]}
{"kind":"runs","runs":[[4,8,1,891,1],[4,24,1,887,1]]}
{"kind":"runs","runs":[[4,12,1,891,1],[4,28,1,887,1]]}
{"kind":"runs","runs":[[16,-8,1,-8,1]]}
{"kind":"runs","runs":[[32,0,1,667,1]]}
{"kind":"runs","runs":[[31,1,1,667,1],[1,0,1,698,1]]}
{"kind":"runs","runs":[[30,2,1,667,1],[2,0,1,697,1]]}
{"kind":"runs","runs":[[29,3,1,667,1],[3,0,1,696,1]]}
{"kind":"runs","runs":[[1,64,1,0,1]]}
{"kind":"runs","runs":[[32,0,1,555,1]]}
{"kind":"runs","runs":[[31,1,1,555,1],[1,0,1,586,1]]}
{"kind":"runs","runs":[[30,2,1,555,1],[2,0,1,585,1]]}
{"kind":"runs","runs":[[29,3,1,555,1],[3,0,1,584,1]]}
{"kind":"runs","runs":[[64,0,8,0,1]]}
{"kind":"runs","runs":[[64,0,2,0,1]]}
{"kind":"runs","runs":[[16,-256,32,-8,1]]}
{"kind":"runs","runs":[[16,-128,16,-8,1]]}
{"kind":"runs","runs":[[64,0,4,0,1]]}
{"kind":"runs","runs":[[1,4,1,0,1]]}
{"kind":"runs","runs":[[32,0,1,699,1]]}
{"kind":"runs","runs":[[31,1,1,699,1],[1,0,1,730,1]]}
{"kind":"runs","runs":[[30,2,1,699,1],[2,0,1,729,1]]}
{"kind":"runs","runs":[[1,48,1,0,1]]}
{"kind":"runs","runs":[[32,0,1,587,1]]}
{"kind":"runs","runs":[[31,1,1,587,1],[1,0,1,618,1]]}
{"kind":"runs","runs":[[30,2,1,587,1],[2,0,1,617,1]]}
{"kind":"runs","runs":[[1,24,1,0,1]]}
{"kind":"runs","runs":[[32,0,1,635,1]]}
{"kind":"runs","runs":[[31,1,1,635,1],[1,0,1,666,1]]}
{"kind":"runs","runs":[[32,0,1,523,1]]}
{"kind":"runs","runs":[[31,1,1,523,1],[1,0,1,554,1]]}
{"kind":"runs","runs":[[2,30,1,869,1]]}
{"kind":"runs","runs":[[2,31,-31,869,1]]}
{"kind":"runs","runs":[[2,0,1,869,1]]}
{"kind":"runs","runs":[[32,0,1,839,1]]}
{"kind":"runs","runs":[[30,2,1,839,1],[2,0,1,869,1]]}
{"kind":"runs","runs":[[16,-24,3,-8,1]]}
{"kind":"runs","runs":[[1,6,1,0,1]]}
{"kind":"runs","runs":[[11,0,2,732,1],[1,22,1,731,1]]}
{"kind":"runs","runs":[[512,-256,1,-256,1]]}
{"kind":"runs","runs":[[512,-4096,16,-256,1]]}
{"kind":"runs","runs":[[128,-512,8,-64,1]]}
{"kind":"runs","runs":[[128,-1024,16,-64,1]]}
{"kind":"runs","runs":[[128,-256,4,-64,1]]}
{"kind":"runs","runs":[[1024,-4096,8,-512,1]]}
{"kind":"runs","runs":[[4096,0,8,0,1]],"symbols":"offset"}
{"kind":"runs","runs":[[4096,0,2,0,1]],"symbols":"offset"}
{"kind":"runs","runs":[[4096,0,16,0,1]],"symbols":"offset"}
{"kind":"runs","runs":[[4096,0,4,0,1]],"symbols":"offset"}
{"kind":"runs","runs":[[2,0,2,0,1]]}
{"kind":"runs","runs":[[2,1,2,0,1]]}
{"kind":"words","words":[["0000000000000000",0],["0x000000000000ff",1],["0x0000000000ff00",2],["0x0000000000ffff",3],["0x00000000ff0000",4],["0x00000000ff00ff",5],["0x00000000ffff00",6],["0x00000000ffffff",7],["0x000000ff000000",8],["0x000000ff0000ff",9],["0x000000ff00ff00",10],["0x000000ff00ffff",11],["0x000000ffff0000",12],["0x000000ffff00ff",13],["0x000000ffffff00",14],["0x000000ffffffff",15],["0x0000ff00000000",16],["0x0000ff000000ff",17],["0x0000ff0000ff00",18],["0x0000ff0000ffff",19],["0x0000ff00ff0000",20],["0x0000ff00ff00ff",21],["0x0000ff00ffff00",22],["0x0000ff00ffffff",23],["0x0000ffff000000",24],["0x0000ffff0000ff",25],["0x0000ffff00ff00",26],["0x0000ffff00ffff",27],["0x0000ffffff0000",28],["0x0000ffffff00ff",29],["0x0000ffffffff00",30],["0x0000ffffffffff",31],["0x00ff0000000000",32],["0x00ff00000000ff",33],["0x00ff000000ff00",34],["0x00ff000000ffff",35],["0x00ff0000ff0000",36],["0x00ff0000ff00ff",37],["0x00ff0000ffff00",38],["0x00ff0000ffffff",39],["0x00ff00ff000000",40],["0x00ff00ff0000ff",41],["0x00ff00ff00ff00",42],["0x00ff00ff00ffff",43],["0x00ff00ffff0000",44],["0x00ff00ffff00ff",45],["0x00ff00ffffff00",46],["0x00ff00ffffffff",47],["0x00ffff00000000",48],["0x00ffff000000ff",49],["0x00ffff0000ff00",50],["0x00ffff0000ffff",51],["0x00ffff00ff0000",52],["0x00ffff00ff00ff",53],["0x00ffff00ffff00",54],["0x00ffff00ffffff",55],["0x00ffffff000000",56],["0x00ffffff0000ff",57],["0x00ffffff00ff00",58],["0x00ffffff00ffff",59],["0x00ffffffff0000",60],["0x00ffffffff00ff",61],["0x00ffffffffff00",62],["0x00ffffffffffff",63],["0xff000000000000",64],["0xff0000000000ff",65],["0xff00000000ff00",66],["0xff00000000ffff",67],["0xff000000ff0000",68],["0xff000000ff00ff",69],["0xff000000ffff00",70],["0xff000000ffffff",71],["0xff0000ff000000",72],["0xff0000ff0000ff",73],["0xff0000ff00ff00",74],["0xff0000ff00ffff",75],["0xff0000ffff0000",76],["0xff0000ffff00ff",77],["0xff0000ffffff00",78],["0xff0000ffffffff",79],["0xff00ff00000000",80],["0xff00ff000000ff",81],["0xff00ff0000ff00",82],["0xff00ff0000ffff",83],["0xff00ff00ff0000",84],["0xff00ff00ff00ff",85],["0xff00ff00ffff00",86],["0xff00ff00ffffff",87],["0xff00ffff000000",88],["0xff00ffff0000ff",89],["0xff00ffff00ff00",90],["0xff00ffff00ffff",91],["0xff00ffffff0000",92],["0xff00ffffff00ff",93],["0xff00ffffffff00",94],["0xff00ffffffffff",95],["0xffff0000000000",96],["0xffff00000000ff",97],["0xffff000000ff00",98],["0xffff000000ffff",99],["0xffff0000ff0000",100],["0xffff0000ff00ff",101],["0xffff0000ffff00",102],["0xffff0000ffffff",103],["0xffff00ff000000",104],["0xffff00ff0000ff",105],["0xffff00ff00ff00",106],["0xffff00ff00ffff",107],["0xffff00ffff0000",108],["0xffff00ffff00ff",109],["0xffff00ffffff00",110],["0xffff00ffffffff",111],["0xffffff00000000",112],["0xffffff000000ff",113],["0xffffff0000ff00",114],["0xffffff0000ffff",115],["0xffffff00ff0000",116],["0xffffff00ff00ff",117],["0xffffff00ffff00",118],["0xffffff00ffffff",119],["0xffffffff000000",120],["0xffffffff0000ff",121],["0xffffffff00ff00",122],["0xffffffff00ffff",123],["0xffffffffff0000",124],["0xffffffffff00ff",125],["0xffffffffffff00",126],["0xffffffffffffff",127],["0xff00000000000000",128],["0xff000000000000ff",129],["0xff0000000000ff00",130],["0xff0000000000ffff",131],["0xff00000000ff0000",132],["0xff00000000ff00ff",133],["0xff00000000ffff00",134],["0xff00000000ffffff",135],["0xff000000ff000000",136],["0xff000000ff0000ff",137],["0xff000000ff00ff00",138],["0xff000000ff00ffff",139],["0xff000000ffff0000",140],["0xff000000ffff00ff",141],["0xff000000ffffff00",142],["0xff000000ffffffff",143],["0xff0000ff00000000",144],["0xff0000ff000000ff",145],["0xff0000ff0000ff00",146],["0xff0000ff0000ffff",147],["0xff0000ff00ff0000",148],["0xff0000ff00ff00ff",149],["0xff0000ff00ffff00",150],["0xff0000ff00ffffff",151],["0xff0000ffff000000",152],["0xff0000ffff0000ff",153],["0xff0000ffff00ff00",154],["0xff0000ffff00ffff",155],["0xff0000ffffff0000",156],["0xff0000ffffff00ff",157],["0xff0000ffffffff00",158],["0xff0000ffffffffff",159],["0xff00ff0000000000",160],["0xff00ff00000000ff",161],["0xff00ff000000ff00",162],["0xff00ff000000ffff",163],["0xff00ff0000ff0000",164],["0xff00ff0000ff00ff",165],["0xff00ff0000ffff00",166],["0xff00ff0000ffffff",167],["0xff00ff00ff000000",168],["0xff00ff00ff0000ff",169],["0xff00ff00ff00ff00",170],["0xff00ff00ff00ffff",171],["0xff00ff00ffff0000",172],["0xff00ff00ffff00ff",173],["0xff00ff00ffffff00",174],["0xff00ff00ffffffff",175],["0xff00ffff00000000",176],["0xff00ffff000000ff",177],["0xff00ffff0000ff00",178],["0xff00ffff0000ffff",179],["0xff00ffff00ff0000",180],["0xff00ffff00ff00ff",181],["0xff00ffff00ffff00",182],["0xff00ffff00ffffff",183],["0xff00ffffff000000",184],["0xff00ffffff0000ff",185],["0xff00ffffff00ff00",186],["0xff00ffffff00ffff",187],["0xff00ffffffff0000",188],["0xff00ffffffff00ff",189],["0xff00ffffffffff00",190],["0xff00ffffffffffff",191],["0xffff000000000000",192],["0xffff0000000000ff",193],["0xffff00000000ff00",194],["0xffff00000000ffff",195],["0xffff000000ff0000",196],["0xffff000000ff00ff",197],["0xffff000000ffff00",198],["0xffff000000ffffff",199],["0xffff0000ff000000",200],["0xffff0000ff0000ff",201],["0xffff0000ff00ff00",202],["0xffff0000ff00ffff",203],["0xffff0000ffff0000",204],["0xffff0000ffff00ff",205],["0xffff0000ffffff00",206],["0xffff0000ffffffff",207],["0xffff00ff00000000",208],["0xffff00ff000000ff",209],["0xffff00ff0000ff00",210],["0xffff00ff0000ffff",211],["0xffff00ff00ff0000",212],["0xffff00ff00ff00ff",213],["0xffff00ff00ffff00",214],["0xffff00ff00ffffff",215],["0xffff00ffff000000",216],["0xffff00ffff0000ff",217],["0xffff00ffff00ff00",218],["0xffff00ffff00ffff",219],["0xffff00ffffff0000",220],["0xffff00ffffff00ff",221],["0xffff00ffffffff00",222],["0xffff00ffffffffff",223],["0xffffff0000000000",224],["0xffffff00000000ff",225],["0xffffff000000ff00",226],["0xffffff000000ffff",227],["0xffffff0000ff0000",228],["0xffffff0000ff00ff",229],["0xffffff0000ffff00",230],["0xffffff0000ffffff",231],["0xffffff00ff000000",232],["0xffffff00ff0000ff",233],["0xffffff00ff00ff00",234],["0xffffff00ff00ffff",235],["0xffffff00ffff0000",236],["0xffffff00ffff00ff",237],["0xffffff00ffffff00",238],["0xffffff00ffffffff",239],["0xffffffff00000000",240],["0xffffffff000000ff",241],["0xffffffff0000ff00",242],["0xffffffff0000ffff",243],["0xffffffff00ff0000",244],["0xffffffff00ff00ff",245],["0xffffffff00ffff00",246],["0xffffffff00ffffff",247],["0xffffffffff000000",248],["0xffffffffff0000ff",249],["0xffffffffff00ff00",250],["0xffffffffff00ffff",251],["0xffffffffffff0000",252],["0xffffffffffff00ff",253],["0xffffffffffffff00",254],["0xffffffffffffffff",255]]}
{"kind":"runs","runs":[[2,8,8,264,8]]}
{"kind":"runs","runs":[[65536,0,1,0,1]],"symbols":"label"}
{"kind":"runs","runs":[[3,16,16,16,16]]}
{"kind":"runs","runs":[[8,0,8,0,1]]}
{"kind":"systemRegisters","words":[["OSDTRRX_EL1",32770],["DBGBVR0_EL1",32772],["DBGBCR0_EL1",32773],["DBGWVR0_EL1",32774],["DBGWCR0_EL1",32775],["DBGBVR1_EL1",32780],["DBGBCR1_EL1",32781],["DBGWVR1_EL1",32782],["DBGWCR1_EL1",32783],["MDCCINT_EL1",32784],["MDSCR_EL1",32786],["DBGBVR2_EL1",32788],["DBGBCR2_EL1",32789],["DBGWVR2_EL1",32790],["DBGWCR2_EL1",32791],["OSDTRTX_EL1",32794],["DBGBVR3_EL1",32796],["DBGBCR3_EL1",32797],["DBGWVR3_EL1",32798],["DBGWCR3_EL1",32799],["MDSELR_EL1",32802],["DBGBVR4_EL1",32804],["DBGBCR4_EL1",32805],["DBGWVR4_EL1",32806],["DBGWCR4_EL1",32807],["MDSTEPOP_EL1",32810],["DBGBVR5_EL1",32812],["DBGBCR5_EL1",32813],["DBGWVR5_EL1",32814],["DBGWCR5_EL1",32815],["OSECCR_EL1",32818],["DBGBVR6_EL1",32820],["DBGBCR6_EL1",32821],["DBGWVR6_EL1",32822],["DBGWCR6_EL1",32823],["DBGBVR7_EL1",32828],["DBGBCR7_EL1",32829],["DBGWVR7_EL1",32830],["DBGWCR7_EL1",32831],["DBGBVR8_EL1",32836],["DBGBCR8_EL1",32837],["DBGWVR8_EL1",32838],["DBGWCR8_EL1",32839],["DBGBVR9_EL1",32844],["DBGBCR9_EL1",32845],["DBGWVR9_EL1",32846],["DBGWCR9_EL1",32847],["DBGBVR10_EL1",32852],["DBGBCR10_EL1",32853],["DBGWVR10_EL1",32854],["DBGWCR10_EL1",32855],["DBGBVR11_EL1",32860],["DBGBCR11_EL1",32861],["DBGWVR11_EL1",32862],["DBGWCR11_EL1",32863],["DBGBVR12_EL1",32868],["DBGBCR12_EL1",32869],["DBGWVR12_EL1",32870],["DBGWCR12_EL1",32871],["DBGBVR13_EL1",32876],["DBGBCR13_EL1",32877],["DBGWVR13_EL1",32878],["DBGWCR13_EL1",32879],["DBGBVR14_EL1",32884],["DBGBCR14_EL1",32885],["DBGWVR14_EL1",32886],["DBGWCR14_EL1",32887],["DBGBVR15_EL1",32892],["DBGBCR15_EL1",32893],["DBGWVR15_EL1",32894],["DBGWCR15_EL1",32895],["MDRAR_EL1",32896],["OSLSR_EL1",32908],["OSDLR_EL1",32924],["DBGPRCR_EL1",32932],["DBGCLAIMSET_EL1",33734],["DBGCLAIMCLR_EL1",33742],["DBGAUTHSTATUS_EL1",33782],["SPMCGCR0_EL1",34024],["SPMCGCR1_EL1",34025],["SPMACCESSR_EL1",34027],["SPMIIDR_EL1",34028],["SPMDEVARCH_EL1",34029],["SPMDEVAFF_EL1",34030],["SPMCFGR_EL1",34031],["SPMINTENSET_EL1",34033],["SPMINTENCLR_EL1",34034],["PMEVCNTSVR0_EL1",34624],["PMEVCNTSVR1_EL1",34625],["PMEVCNTSVR2_EL1",34626],["PMEVCNTSVR3_EL1",34627],["PMEVCNTSVR4_EL1",34628],["PMEVCNTSVR5_EL1",34629],["PMEVCNTSVR6_EL1",34630],["PMEVCNTSVR7_EL1",34631],["PMEVCNTSVR8_EL1",34632],["PMEVCNTSVR9_EL1",34633],["PMEVCNTSVR10_EL1",34634],["PMEVCNTSVR11_EL1",34635],["PMEVCNTSVR12_EL1",34636],["PMEVCNTSVR13_EL1",34637],["PMEVCNTSVR14_EL1",34638],["PMEVCNTSVR15_EL1",34639],["PMEVCNTSVR16_EL1",34640],["PMEVCNTSVR17_EL1",34641],["PMEVCNTSVR18_EL1",34642],["PMEVCNTSVR19_EL1",34643],["PMEVCNTSVR20_EL1",34644],["PMEVCNTSVR21_EL1",34645],["PMEVCNTSVR22_EL1",34646],["PMEVCNTSVR23_EL1",34647],["PMEVCNTSVR24_EL1",34648],["PMEVCNTSVR25_EL1",34649],["PMEVCNTSVR26_EL1",34650],["PMEVCNTSVR27_EL1",34651],["PMEVCNTSVR28_EL1",34652],["PMEVCNTSVR29_EL1",34653],["PMEVCNTSVR30_EL1",34654],["PMCCNTSVR_EL1",34655],["PMICNTSVR_EL1",34656],["TRCTRACEIDR",34817],["TRCVICTLR",34818],["TRCSEQEVR0",34820],["TRCCNTRLDVR0",34821],["TRCIDR8",34822],["TRCIMSPEC0",34823],["TRCPRGCTLR",34824],["TRCQCTLR",34825],["TRCVIIECTLR",34826],["TRCSEQEVR1",34828],["TRCCNTRLDVR1",34829],["TRCIDR9",34830],["TRCIMSPEC1",34831],["TRCPROCSELR",34832],["TRCITEEDCR",34833],["TRCVISSCTLR",34834],["TRCSEQEVR2",34836],["TRCCNTRLDVR2",34837],["TRCIDR10",34838],["TRCIMSPEC2",34839],["TRCSTATR",34840],["TRCVIPCSSCTLR",34842],["TRCCNTRLDVR3",34845],["TRCIDR11",34846],["TRCIMSPEC3",34847],["TRCCONFIGR",34848],["TRCCNTCTLR0",34853],["TRCIDR12",34854],["TRCIMSPEC4",34855],["TRCCNTCTLR1",34861],["TRCIDR13",34862],["TRCIMSPEC5",34863],["TRCAUXCTLR",34864],["TRCSEQRSTEVR",34868],["TRCCNTCTLR2",34869],["TRCIMSPEC6",34871],["TRCSEQSTR",34876],["TRCCNTCTLR3",34877],["TRCIMSPEC7",34879],["TRCEVENTCTL0R",34880],["TRCVDCTLR",34882],["TRCEXTINSELR",34884],["TRCCNTVR0",34885],["TRCIDR0",34887],["TRCEVENTCTL1R",34888],["TRCVDSACCTLR",34890],["TRCEXTINSELR1",34892],["TRCCNTVR1",34893],["TRCIDR1",34895],["TRCRSR",34896],["TRCVDARCCTLR",34898],["TRCEXTINSELR2",34900],["TRCCNTVR2",34901],["TRCIDR2",34903],["TRCSTALLCTLR",34904],["TRCEXTINSELR3",34908],["TRCCNTVR3",34909],["TRCIDR3",34911],["TRCTSCTLR",34912],["TRCIDR4",34919],["TRCSYNCPR",34920],["TRCIDR5",34927],["TRCCCCTLR",34928],["TRCIDR6",34935],["TRCBBCTLR",34936],["TRCIDR7",34943],["TRCRSCTLR16",34945],["TRCSSCCR0",34946],["TRCSSPCICR0",34947],["TRCRSCTLR17",34953],["TRCSSCCR1",34954],["TRCSSPCICR1",34955],["TRCOSLSR",34956],["TRCRSCTLR2",34960],["TRCRSCTLR18",34961],["TRCSSCCR2",34962],["TRCSSPCICR2",34963],["TRCRSCTLR3",34968],["TRCRSCTLR19",34969],["TRCSSCCR3",34970],["TRCSSPCICR3",34971],["TRCRSCTLR4",34976],["TRCRSCTLR20",34977],["TRCSSCCR4",34978],["TRCSSPCICR4",34979],["TRCPDCR",34980],["TRCRSCTLR5",34984],["TRCRSCTLR21",34985],["TRCSSCCR5",34986],["TRCSSPCICR5",34987],["TRCPDSR",34988],["TRCRSCTLR6",34992],["TRCRSCTLR22",34993],["TRCSSCCR6",34994],["TRCSSPCICR6",34995],["TRCRSCTLR7",35000],["TRCRSCTLR23",35001],["TRCSSCCR7",35002],["TRCSSPCICR7",35003],["TRCRSCTLR8",35008],["TRCRSCTLR24",35009],["TRCSSCSR0",35010],["TRCRSCTLR9",35016],["TRCRSCTLR25",35017],["TRCSSCSR1",35018],["TRCRSCTLR10",35024],["TRCRSCTLR26",35025],["TRCSSCSR2",35026],["TRCRSCTLR11",35032],["TRCRSCTLR27",35033],["TRCSSCSR3",35034],["TRCRSCTLR12",35040],["TRCRSCTLR28",35041],["TRCSSCSR4",35042],["TRCRSCTLR13",35048],["TRCRSCTLR29",35049],["TRCSSCSR5",35050],["TRCRSCTLR14",35056],["TRCRSCTLR30",35057],["TRCSSCSR6",35058],["TRCRSCTLR15",35064],["TRCRSCTLR31",35065],["TRCSSCSR7",35066],["TRCACVR0",35072],["TRCACVR8",35073],["TRCACATR0",35074],["TRCACATR8",35075],["TRCDVCVR0",35076],["TRCDVCVR4",35077],["TRCDVCMR0",35078],["TRCDVCMR4",35079],["TRCACVR1",35088],["TRCACVR9",35089],["TRCACATR1",35090],["TRCACATR9",35091],["TRCACVR2",35104],["TRCACVR10",35105],["TRCACATR2",35106],["TRCACATR10",35107],["TRCDVCVR1",35108],["TRCDVCVR5",35109],["TRCDVCMR1",35110],["TRCDVCMR5",35111],["TRCACVR3",35120],["TRCACVR11",35121],["TRCACATR3",35122],["TRCACATR11",35123],["TRCACVR4",35136],["TRCACVR12",35137],["TRCACATR4",35138],["TRCACATR12",35139],["TRCDVCVR2",35140],["TRCDVCVR6",35141],["TRCDVCMR2",35142],["TRCDVCMR6",35143],["TRCACVR5",35152],["TRCACVR13",35153],["TRCACATR5",35154],["TRCACATR13",35155],["TRCACVR6",35168],["TRCACVR14",35169],["TRCACATR6",35170],["TRCACATR14",35171],["TRCDVCVR3",35172],["TRCDVCVR7",35173],["TRCDVCMR3",35174],["TRCDVCMR7",35175],["TRCACVR7",35184],["TRCACVR15",35185],["TRCACATR7",35186],["TRCACATR15",35187],["TRCCIDCVR0",35200],["TRCVMIDCVR0",35201],["TRCCIDCCTLR0",35202],["TRCCIDCCTLR1",35210],["TRCCIDCVR1",35216],["TRCVMIDCVR1",35217],["TRCVMIDCCTLR0",35218],["TRCVMIDCCTLR1",35226],["TRCCIDCVR2",35232],["TRCVMIDCVR2",35233],["TRCCIDCVR3",35248],["TRCVMIDCVR3",35249],["TRCCIDCVR4",35264],["TRCVMIDCVR4",35265],["TRCCIDCVR5",35280],["TRCVMIDCVR5",35281],["TRCCIDCVR6",35296],["TRCVMIDCVR6",35297],["TRCCIDCVR7",35312],["TRCVMIDCVR7",35313],["TRCITCTRL",35716],["TRCDEVID",35735],["TRCDEVTYPE",35743],["TRCPIDR4",35751],["TRCPIDR5",35759],["TRCPIDR6",35767],["TRCPIDR7",35775],["TRCCLAIMSET",35782],["TRCPIDR0",35783],["TRCCLAIMCLR",35790],["TRCPIDR1",35791],["TRCDEVAFF0",35798],["TRCPIDR2",35799],["TRCDEVAFF1",35806],["TRCPIDR3",35807],["TRCCIDR0",35815],["TRCLSR",35822],["TRCCIDR1",35823],["TRCAUTHSTATUS",35830],["TRCCIDR2",35831],["TRCDEVARCH",35838],["TRCCIDR3",35839],["BRBINF0_EL1",35840],["BRBSRC0_EL1",35841],["BRBTGT0_EL1",35842],["BRBINF16_EL1",35844],["BRBSRC16_EL1",35845],["BRBTGT16_EL1",35846],["BRBINF1_EL1",35848],["BRBSRC1_EL1",35849],["BRBTGT1_EL1",35850],["BRBINF17_EL1",35852],["BRBSRC17_EL1",35853],["BRBTGT17_EL1",35854],["BRBINF2_EL1",35856],["BRBSRC2_EL1",35857],["BRBTGT2_EL1",35858],["BRBINF18_EL1",35860],["BRBSRC18_EL1",35861],["BRBTGT18_EL1",35862],["BRBINF3_EL1",35864],["BRBSRC3_EL1",35865],["BRBTGT3_EL1",35866],["BRBINF19_EL1",35868],["BRBSRC19_EL1",35869],["BRBTGT19_EL1",35870],["BRBINF4_EL1",35872],["BRBSRC4_EL1",35873],["BRBTGT4_EL1",35874],["BRBINF20_EL1",35876],["BRBSRC20_EL1",35877],["BRBTGT20_EL1",35878],["BRBINF5_EL1",35880],["BRBSRC5_EL1",35881],["BRBTGT5_EL1",35882],["BRBINF21_EL1",35884],["BRBSRC21_EL1",35885],["BRBTGT21_EL1",35886],["BRBINF6_EL1",35888],["BRBSRC6_EL1",35889],["BRBTGT6_EL1",35890],["BRBINF22_EL1",35892],["BRBSRC22_EL1",35893],["BRBTGT22_EL1",35894],["BRBINF7_EL1",35896],["BRBSRC7_EL1",35897],["BRBTGT7_EL1",35898],["BRBINF23_EL1",35900],["BRBSRC23_EL1",35901],["BRBTGT23_EL1",35902],["BRBINF8_EL1",35904],["BRBSRC8_EL1",35905],["BRBTGT8_EL1",35906],["BRBINF24_EL1",35908],["BRBSRC24_EL1",35909],["BRBTGT24_EL1",35910],["BRBINF9_EL1",35912],["BRBSRC9_EL1",35913],["BRBTGT9_EL1",35914],["BRBINF25_EL1",35916],["BRBSRC25_EL1",35917],["BRBTGT25_EL1",35918],["BRBINF10_EL1",35920],["BRBSRC10_EL1",35921],["BRBTGT10_EL1",35922],["BRBINF26_EL1",35924],["BRBSRC26_EL1",35925],["BRBTGT26_EL1",35926],["BRBINF11_EL1",35928],["BRBSRC11_EL1",35929],["BRBTGT11_EL1",35930],["BRBINF27_EL1",35932],["BRBSRC27_EL1",35933],["BRBTGT27_EL1",35934],["BRBINF12_EL1",35936],["BRBSRC12_EL1",35937],["BRBTGT12_EL1",35938],["BRBINF28_EL1",35940],["BRBSRC28_EL1",35941],["BRBTGT28_EL1",35942],["BRBINF13_EL1",35944],["BRBSRC13_EL1",35945],["BRBTGT13_EL1",35946],["BRBINF29_EL1",35948],["BRBSRC29_EL1",35949],["BRBTGT29_EL1",35950],["BRBINF14_EL1",35952],["BRBSRC14_EL1",35953],["BRBTGT14_EL1",35954],["BRBINF30_EL1",35956],["BRBSRC30_EL1",35957],["BRBTGT30_EL1",35958],["BRBINF15_EL1",35960],["BRBSRC15_EL1",35961],["BRBTGT15_EL1",35962],["BRBINF31_EL1",35964],["BRBSRC31_EL1",35965],["BRBTGT31_EL1",35966],["BRBCR_EL1",35968],["BRBFCR_EL1",35969],["BRBTS_EL1",35970],["BRBINFINJ_EL1",35976],["BRBSRCINJ_EL1",35977],["BRBTGTINJ_EL1",35978],["BRBIDR0_EL1",35984],["TEECR32_EL1",36864],["TEEHBR32_EL1",36992],["MDCCSR_EL0",38920],["DBGDTR_EL0",38944],["DBGDTRRX_EL0",38952],["SPMCR_EL0",40160],["SPMCNTENSET_EL0",40161],["SPMCNTENCLR_EL0",40162],["SPMOVSCLR_EL0",40163],["SPMSELR_EL0",40165],["SPMOVSSET_EL0",40179],["SPMEVCNTR0_EL0",40704],["SPMEVCNTR1_EL0",40705],["SPMEVCNTR2_EL0",40706],["SPMEVCNTR3_EL0",40707],["SPMEVCNTR4_EL0",40708],["SPMEVCNTR5_EL0",40709],["SPMEVCNTR6_EL0",40710],["SPMEVCNTR7_EL0",40711],["SPMEVCNTR8_EL0",40712],["SPMEVCNTR9_EL0",40713],["SPMEVCNTR10_EL0",40714],["SPMEVCNTR11_EL0",40715],["SPMEVCNTR12_EL0",40716],["SPMEVCNTR13_EL0",40717],["SPMEVCNTR14_EL0",40718],["SPMEVCNTR15_EL0",40719],["SPMEVTYPER0_EL0",40720],["SPMEVTYPER1_EL0",40721],["SPMEVTYPER2_EL0",40722],["SPMEVTYPER3_EL0",40723],["SPMEVTYPER4_EL0",40724],["SPMEVTYPER5_EL0",40725],["SPMEVTYPER6_EL0",40726],["SPMEVTYPER7_EL0",40727],["SPMEVTYPER8_EL0",40728],["SPMEVTYPER9_EL0",40729],["SPMEVTYPER10_EL0",40730],["SPMEVTYPER11_EL0",40731],["SPMEVTYPER12_EL0",40732],["SPMEVTYPER13_EL0",40733],["SPMEVTYPER14_EL0",40734],["SPMEVTYPER15_EL0",40735],["SPMEVFILTR0_EL0",40736],["SPMEVFILTR1_EL0",40737],["SPMEVFILTR2_EL0",40738],["SPMEVFILTR3_EL0",40739],["SPMEVFILTR4_EL0",40740],["SPMEVFILTR5_EL0",40741],["SPMEVFILTR6_EL0",40742],["SPMEVFILTR7_EL0",40743],["SPMEVFILTR8_EL0",40744],["SPMEVFILTR9_EL0",40745],["SPMEVFILTR10_EL0",40746],["SPMEVFILTR11_EL0",40747],["SPMEVFILTR12_EL0",40748],["SPMEVFILTR13_EL0",40749],["SPMEVFILTR14_EL0",40750],["SPMEVFILTR15_EL0",40751],["SPMEVFILT2R0_EL0",40752],["SPMEVFILT2R1_EL0",40753],["SPMEVFILT2R2_EL0",40754],["SPMEVFILT2R3_EL0",40755],["SPMEVFILT2R4_EL0",40756],["SPMEVFILT2R5_EL0",40757],["SPMEVFILT2R6_EL0",40758],["SPMEVFILT2R7_EL0",40759],["SPMEVFILT2R8_EL0",40760],["SPMEVFILT2R9_EL0",40761],["SPMEVFILT2R10_EL0",40762],["SPMEVFILT2R11_EL0",40763],["SPMEVFILT2R12_EL0",40764],["SPMEVFILT2R13_EL0",40765],["SPMEVFILT2R14_EL0",40766],["SPMEVFILT2R15_EL0",40767],["DBGVCR32_EL2",41016],["BRBCR_EL2",42112],["SPMACCESSR_EL2",42219],["BRBCR_EL12",44160],["SPMACCESSR_EL12",44267],["SPMACCESSR_EL3",46315],["SPMROOTCR_EL3",46327],["SPMSCR_EL1",48375],["MIDR_EL1",49152],["MPUIR_EL1",49156],["MPIDR_EL1",49157],["REVIDR_EL1",49158],["ID_PFR0_EL1",49160],["ID_PFR1_EL1",49161],["ID_DFR0_EL1",49162],["ID_AFR0_EL1",49163],["ID_MMFR0_EL1",49164],["ID_MMFR1_EL1",49165],["ID_MMFR2_EL1",49166],["ID_MMFR3_EL1",49167],["ID_ISAR0_EL1",49168],["ID_ISAR1_EL1",49169],["ID_ISAR2_EL1",49170],["ID_ISAR3_EL1",49171],["ID_ISAR4_EL1",49172],["ID_ISAR5_EL1",49173],["ID_MMFR4_EL1",49174],["ID_ISAR6_EL1",49175],["MVFR0_EL1",49176],["MVFR1_EL1",49177],["MVFR2_EL1",49178],["ID_PFR2_EL1",49180],["ID_DFR1_EL1",49181],["ID_MMFR5_EL1",49182],["ID_AA64PFR0_EL1",49184],["ID_AA64PFR1_EL1",49185],["ID_AA64PFR2_EL1",49186],["ID_AA64ZFR0_EL1",49188],["ID_AA64SMFR0_EL1",49189],["ID_AA64FPFR0_EL1",49191],["ID_AA64DFR0_EL1",49192],["ID_AA64DFR1_EL1",49193],["ID_AA64DFR2_EL1",49194],["ID_AA64AFR0_EL1",49196],["ID_AA64AFR1_EL1",49197],["ID_AA64ISAR0_EL1",49200],["ID_AA64ISAR1_EL1",49201],["ID_AA64ISAR2_EL1",49202],["ID_AA64ISAR3_EL1",49203],["ID_AA64MMFR0_EL1",49208],["ID_AA64MMFR1_EL1",49209],["ID_AA64MMFR2_EL1",49210],["ID_AA64MMFR3_EL1",49211],["ID_AA64MMFR4_EL1",49212],["SCTLR_EL1",49280],["ACTLR_EL1",49281],["CPACR_EL1",49282],["SCTLR2_EL1",49283],["RGSR_EL1",49285],["GCR_EL1",49286],["ZCR_EL1",49296],["TRFCR_EL1",49297],["TRCITECR_EL1",49299],["SMPRI_EL1",49300],["SMCR_EL1",49302],["SCTLRMASK_EL1",49312],["ACTLRMASK_EL1",49313],["CPACRMASK_EL1",49314],["SCTLR2MASK_EL1",49315],["CPACRALIAS_EL1",49316],["ACTLRALIAS_EL1",49317],["SCTLRALIAS_EL1",49318],["SCTLR2ALIAS_EL1",49319],["TTBR0_EL1",49408],["TTBR1_EL1",49409],["TCR_EL1",49410],["TCR2_EL1",49411],["IRTBRU_EL1",49412],["IRTBRP_EL1",49413],["DPOTBR0_EL1",49414],["DPOTBR1_EL1",49415],["APIAKeyLo_EL1",49416],["APIAKeyHi_EL1",49417],["APIBKeyLo_EL1",49418],["APIBKeyHi_EL1",49419],["LDSTT_EL1",49423],["APDAKeyLo_EL1",49424],["APDAKeyHi_EL1",49425],["APDBKeyLo_EL1",49426],["APDBKeyHi_EL1",49427],["TPMIN0_EL1",49428],["TPMAX0_EL1",49429],["TPMIN1_EL1",49430],["TPMAX1_EL1",49431],["APGAKeyLo_EL1",49432],["APGAKeyHi_EL1",49433],["GCSCR_EL1",49448],["GCSPR_EL1",49449],["GCSCRE0_EL1",49450],["TCRMASK_EL1",49466],["TCR2MASK_EL1",49467],["TCRALIAS_EL1",49470],["TCR2ALIAS_EL1",49471],["FGDTP0_EL1",49552],["FGDTP1_EL1",49553],["FGDTP2_EL1",49554],["FGDTP3_EL1",49555],["FGDTP4_EL1",49556],["FGDTP5_EL1",49557],["FGDTP6_EL1",49558],["FGDTP7_EL1",49559],["FGDTP8_EL1",49560],["FGDTP9_EL1",49561],["FGDTP10_EL1",49562],["FGDTP11_EL1",49563],["FGDTP12_EL1",49564],["FGDTP13_EL1",49565],["FGDTP14_EL1",49566],["FGDTP15_EL1",49567],["FGDTU0_EL1",49568],["FGDTU1_EL1",49569],["FGDTU2_EL1",49570],["FGDTU3_EL1",49571],["FGDTU4_EL1",49572],["FGDTU5_EL1",49573],["FGDTU6_EL1",49574],["FGDTU7_EL1",49575],["FGDTU8_EL1",49576],["FGDTU9_EL1",49577],["FGDTU10_EL1",49578],["FGDTU11_EL1",49579],["FGDTU12_EL1",49580],["FGDTU13_EL1",49581],["FGDTU14_EL1",49582],["FGDTU15_EL1",49583],["AFGDTP0_EL1",49584],["AFGDTP1_EL1",49585],["AFGDTP2_EL1",49586],["AFGDTP3_EL1",49587],["AFGDTP4_EL1",49588],["AFGDTP5_EL1",49589],["AFGDTP6_EL1",49590],["AFGDTP7_EL1",49591],["AFGDTP8_EL1",49592],["AFGDTP9_EL1",49593],["AFGDTP10_EL1",49594],["AFGDTP11_EL1",49595],["AFGDTP12_EL1",49596],["AFGDTP13_EL1",49597],["AFGDTP14_EL1",49598],["AFGDTP15_EL1",49599],["AFGDTU0_EL1",49600],["AFGDTU1_EL1",49601],["AFGDTU2_EL1",49602],["AFGDTU3_EL1",49603],["AFGDTU4_EL1",49604],["AFGDTU5_EL1",49605],["AFGDTU6_EL1",49606],["AFGDTU7_EL1",49607],["AFGDTU8_EL1",49608],["AFGDTU9_EL1",49609],["AFGDTU10_EL1",49610],["AFGDTU11_EL1",49611],["AFGDTU12_EL1",49612],["AFGDTU13_EL1",49613],["AFGDTU14_EL1",49614],["AFGDTU15_EL1",49615],["SPSR_EL1",49664],["ELR_EL1",49665],["STINDEX_EL1",49666],["TINDEX_EL1",49667],["SP_EL0",49672],["SPSel",49680],["CurrentEL",49682],["PAN",49683],["UAO",49684],["ALLINT",49688],["PM",49689],["ICC_PMR_EL1",49712],["AFSR0_EL1",49800],["AFSR1_EL1",49801],["ESR_EL1",49808],["ERRIDR_EL1",49816],["ERRSELR_EL1",49817],["ERXGSR_EL1",49818],["ERXFR_EL1",49824],["ERXCTLR_EL1",49825],["ERXSTATUS_EL1",49826],["ERXADDR_EL1",49827],["ERXPFGF_EL1",49828],["ERXPFGCTL_EL1",49829],["ERXPFGCDN_EL1",49830],["ERXMISC0_EL1",49832],["ERXMISC1_EL1",49833],["ERXMISC2_EL1",49834],["ERXMISC3_EL1",49835],["TFSR_EL1",49840],["TFSRE0_EL1",49841],["FAR_EL1",49920],["PFAR_EL1",49925],["PRENR_EL1",49929],["PRSELR_EL1",49937],["PRBAR_EL1",49984],["PRLAR_EL1",49985],["PRBAR1_EL1",49988],["PRLAR1_EL1",49989],["PRBAR2_EL1",49992],["PRLAR2_EL1",49993],["PRBAR3_EL1",49996],["PRLAR3_EL1",49997],["PRBAR4_EL1",50000],["PRLAR4_EL1",50001],["PRBAR5_EL1",50004],["PRLAR5_EL1",50005],["PRBAR6_EL1",50008],["PRLAR6_EL1",50009],["PRBAR7_EL1",50012],["PRLAR7_EL1",50013],["PRBAR8_EL1",50016],["PRLAR8_EL1",50017],["PRBAR9_EL1",50020],["PRLAR9_EL1",50021],["PRBAR10_EL1",50024],["PRLAR10_EL1",50025],["PRBAR11_EL1",50028],["PRLAR11_EL1",50029],["PRBAR12_EL1",50032],["PRLAR12_EL1",50033],["PRBAR13_EL1",50036],["PRLAR13_EL1",50037],["PRBAR14_EL1",50040],["PRLAR14_EL1",50041],["PRBAR15_EL1",50044],["PRLAR15_EL1",50045],["PAR_EL1",50080],["PMSCR_EL1",50376],["PMSNEVFR_EL1",50377],["PMSICR_EL1",50378],["PMSIRR_EL1",50379],["PMSFCR_EL1",50380],["PMSEVFR_EL1",50381],["PMSLATFR_EL1",50382],["PMSIDR_EL1",50383],["PMBLIMITR_EL1",50384],["PMBPTR_EL1",50385],["PMBSR_EL1",50387],["PMSDSFR_EL1",50388],["PMBMAR_EL1",50389],["PMBIDR_EL1",50391],["TRBLIMITR_EL1",50392],["TRBPTR_EL1",50393],["TRBBASER_EL1",50394],["TRBSR_EL1",50395],["TRBMAR_EL1",50396],["TRBMPAM_EL1",50397],["TRBTRG_EL1",50398],["TRBIDR_EL1",50399],["PMSSCR_EL1",50411],["PMINTENSET_EL1",50417],["PMINTENCLR_EL1",50418],["PMUACR_EL1",50420],["PMECR_EL1",50421],["PMMIR_EL1",50422],["PMIAR_EL1",50423],["MAIR_EL1",50448],["MAIR2_EL1",50449],["PIRE0_EL1",50450],["PIR_EL1",50451],["POR_EL1",50452],["S2POR_EL1",50453],["TTTBRU_EL1",50454],["TTTBRP_EL1",50455],["AMAIR_EL1",50456],["AMAIR2_EL1",50457],["LORSA_EL1",50464],["LOREA_EL1",50465],["LORN_EL1",50466],["LORC_EL1",50467],["MPAMIDR_EL1",50468],["MPAMBWIDR_EL1",50469],["TLBIDIDR_EL1",50470],["LORID_EL1",50471],["MPAM1_EL1",50472],["MPAM0_EL1",50473],["MPAMCTL_EL1",50474],["MPAMSM_EL1",50475],["MPAMBW1_EL1",50476],["MPAMBW0_EL1",50477],["MPAMBWSM_EL1",50479],["VBAR_EL1",50688],["RVBAR_EL1",50689],["RMR_EL1",50690],["ISR_EL1",50696],["DISR_EL1",50697],["ICC_IAR0_EL1",50752],["ICC_HPPIR0_EL1",50754],["ICC_BPR0_EL1",50755],["ICC_AP0R0_EL1",50756],["ICC_AP0R1_EL1",50757],["ICC_AP0R2_EL1",50758],["ICC_AP0R3_EL1",50759],["ICC_AP1R0_EL1",50760],["ICC_AP1R1_EL1",50761],["ICC_AP1R2_EL1",50762],["ICC_AP1R3_EL1",50763],["ICC_NMIAR1_EL1",50765],["ICC_PPI_HMR0_EL1",50768],["ICC_PPI_HMR1_EL1",50769],["ICC_IDR0_EL1",50770],["ICC_HPPIR_EL1",50771],["ICC_ICSR_EL1",50772],["ICC_IAFFIDR_EL1",50773],["ICC_PPI_ENABLER0_EL1",50774],["ICC_PPI_ENABLER1_EL1",50775],["ICC_RPR_EL1",50779],["ICC_IAR1_EL1",50784],["ICC_HPPIR1_EL1",50786],["ICC_BPR1_EL1",50787],["ICC_CTLR_EL1",50788],["ICC_SRE_EL1",50789],["ICC_IGRPEN0_EL1",50790],["ICC_IGRPEN1_EL1",50791],["ICC_PPI_CACTIVER0_EL1",50792],["ICC_PPI_CACTIVER1_EL1",50793],["ICC_PPI_SACTIVER0_EL1",50794],["ICC_PPI_SACTIVER1_EL1",50795],["ICC_PPI_CPENDR0_EL1",50796],["ICC_PPI_CPENDR1_EL1",50797],["ICC_PPI_SPENDR0_EL1",50798],["ICC_PPI_SPENDR1_EL1",50799],["ICC_PPI_PRIORITYR0_EL1",50800],["ICC_PPI_PRIORITYR1_EL1",50801],["ICC_PPI_PRIORITYR2_EL1",50802],["ICC_PPI_PRIORITYR3_EL1",50803],["ICC_PPI_PRIORITYR4_EL1",50804],["ICC_PPI_PRIORITYR5_EL1",50805],["ICC_PPI_PRIORITYR6_EL1",50806],["ICC_PPI_PRIORITYR7_EL1",50807],["ICC_PPI_PRIORITYR8_EL1",50808],["ICC_PPI_PRIORITYR9_EL1",50809],["ICC_PPI_PRIORITYR10_EL1",50810],["ICC_PPI_PRIORITYR11_EL1",50811],["ICC_PPI_PRIORITYR12_EL1",50812],["ICC_PPI_PRIORITYR13_EL1",50813],["ICC_PPI_PRIORITYR14_EL1",50814],["ICC_PPI_PRIORITYR15_EL1",50815],["TPIDR3_EL1",50816],["CONTEXTIDR_EL1",50817],["RCWSMASK_EL1",50819],["TPIDR_EL1",50820],["ACCDATA_EL1",50821],["RCWMASK_EL1",50822],["SCXTNUM_EL1",50823],["CNTKCTL_EL1",50952],["CCSIDR_EL1",51200],["CLIDR_EL1",51201],["CCSIDR2_EL1",51202],["GMID_EL1",51204],["SMIDR_EL1",51206],["AIDR_EL1",51207],["ICC_APR_EL1",52736],["ICC_CR0_EL1",52737],["ICC_PCR_EL1",52738],["ICC_HAPR_EL1",52739],["CSSELR_EL1",53248],["CTR_EL0",55297],["DCZID_EL0",55303],["TPMIN0_EL0",55572],["TPMAX0_EL0",55573],["TPMIN1_EL0",55574],["TPMAX1_EL0",55575],["RNDR",55584],["RNDRRS",55585],["GCSPR_EL0",55593],["TINDEX_EL0",55811],["NZCV",55824],["DAIF",55825],["SVCR",55826],["DIT",55829],["SSBS",55830],["TCO",55831],["FPCR",55840],["FPSR",55841],["FPMR",55842],["DSPSR_EL0",55848],["DLR_EL0",55849],["DPOCR_EL0",55850],["PMICNTR_EL0",56480],["PMICFILTR_EL0",56496],["PMCR_EL0",56544],["PMCNTENSET_EL0",56545],["PMCNTENCLR_EL0",56546],["PMOVSCLR_EL0",56547],["PMSELR_EL0",56549],["PMCEID0_EL0",56550],["PMCEID1_EL0",56551],["PMCCNTR_EL0",56552],["PMXEVTYPER_EL0",56553],["PMXEVCNTR_EL0",56554],["PMUSERENR_EL0",56560],["PMOVSSET_EL0",56563],["POR_EL0",56596],["TPIDR3_EL0",56960],["TPIDR_EL0",56962],["TPIDRRO_EL0",56963],["TPIDR2_EL0",56965],["SCXTNUM_EL0",56967],["AMCR_EL0",56976],["AMCFGR_EL0",56977],["AMCGCR_EL0",56978],["AMUSERENR_EL0",56979],["AMCNTENCLR0_EL0",56980],["AMCNTENSET0_EL0",56981],["AMCG1IDR_EL0",56982],["AMCNTENCLR1_EL0",56984],["AMCNTENSET1_EL0",56985],["AMEVCNTR00_EL0",56992],["AMEVCNTR01_EL0",56993],["AMEVCNTR02_EL0",56994],["AMEVCNTR03_EL0",56995],["AMEVTYPER00_EL0",57008],["AMEVTYPER01_EL0",57009],["AMEVTYPER02_EL0",57010],["AMEVTYPER03_EL0",57011],["AMEVCNTR10_EL0",57056],["AMEVCNTR11_EL0",57057],["AMEVCNTR12_EL0",57058],["AMEVCNTR13_EL0",57059],["AMEVCNTR14_EL0",57060],["AMEVCNTR15_EL0",57061],["AMEVCNTR16_EL0",57062],["AMEVCNTR17_EL0",57063],["AMEVCNTR18_EL0",57064],["AMEVCNTR19_EL0",57065],["AMEVCNTR110_EL0",57066],["AMEVCNTR111_EL0",57067],["AMEVCNTR112_EL0",57068],["AMEVCNTR113_EL0",57069],["AMEVCNTR114_EL0",57070],["AMEVCNTR115_EL0",57071],["AMEVTYPER10_EL0",57072],["AMEVTYPER11_EL0",57073],["AMEVTYPER12_EL0",57074],["AMEVTYPER13_EL0",57075],["AMEVTYPER14_EL0",57076],["AMEVTYPER15_EL0",57077],["AMEVTYPER16_EL0",57078],["AMEVTYPER17_EL0",57079],["AMEVTYPER18_EL0",57080],["AMEVTYPER19_EL0",57081],["AMEVTYPER110_EL0",57082],["AMEVTYPER111_EL0",57083],["AMEVTYPER112_EL0",57084],["AMEVTYPER113_EL0",57085],["AMEVTYPER114_EL0",57086],["AMEVTYPER115_EL0",57087],["CNTFRQ_EL0",57088],["CNTPCT_EL0",57089],["CNTVCT_EL0",57090],["CNTPCTSS_EL0",57093],["CNTVCTSS_EL0",57094],["CNTP_TVAL_EL0",57104],["CNTP_CTL_EL0",57105],["CNTP_CVAL_EL0",57106],["CNTV_TVAL_EL0",57112],["CNTV_CTL_EL0",57113],["CNTV_CVAL_EL0",57114],["PMEVCNTR0_EL0",57152],["PMEVCNTR1_EL0",57153],["PMEVCNTR2_EL0",57154],["PMEVCNTR3_EL0",57155],["PMEVCNTR4_EL0",57156],["PMEVCNTR5_EL0",57157],["PMEVCNTR6_EL0",57158],["PMEVCNTR7_EL0",57159],["PMEVCNTR8_EL0",57160],["PMEVCNTR9_EL0",57161],["PMEVCNTR10_EL0",57162],["PMEVCNTR11_EL0",57163],["PMEVCNTR12_EL0",57164],["PMEVCNTR13_EL0",57165],["PMEVCNTR14_EL0",57166],["PMEVCNTR15_EL0",57167],["PMEVCNTR16_EL0",57168],["PMEVCNTR17_EL0",57169],["PMEVCNTR18_EL0",57170],["PMEVCNTR19_EL0",57171],["PMEVCNTR20_EL0",57172],["PMEVCNTR21_EL0",57173],["PMEVCNTR22_EL0",57174],["PMEVCNTR23_EL0",57175],["PMEVCNTR24_EL0",57176],["PMEVCNTR25_EL0",57177],["PMEVCNTR26_EL0",57178],["PMEVCNTR27_EL0",57179],["PMEVCNTR28_EL0",57180],["PMEVCNTR29_EL0",57181],["PMEVCNTR30_EL0",57182],["PMEVTYPER0_EL0",57184],["PMEVTYPER1_EL0",57185],["PMEVTYPER2_EL0",57186],["PMEVTYPER3_EL0",57187],["PMEVTYPER4_EL0",57188],["PMEVTYPER5_EL0",57189],["PMEVTYPER6_EL0",57190],["PMEVTYPER7_EL0",57191],["PMEVTYPER8_EL0",57192],["PMEVTYPER9_EL0",57193],["PMEVTYPER10_EL0",57194],["PMEVTYPER11_EL0",57195],["PMEVTYPER12_EL0",57196],["PMEVTYPER13_EL0",57197],["PMEVTYPER14_EL0",57198],["PMEVTYPER15_EL0",57199],["PMEVTYPER16_EL0",57200],["PMEVTYPER17_EL0",57201],["PMEVTYPER18_EL0",57202],["PMEVTYPER19_EL0",57203],["PMEVTYPER20_EL0",57204],["PMEVTYPER21_EL0",57205],["PMEVTYPER22_EL0",57206],["PMEVTYPER23_EL0",57207],["PMEVTYPER24_EL0",57208],["PMEVTYPER25_EL0",57209],["PMEVTYPER26_EL0",57210],["PMEVTYPER27_EL0",57211],["PMEVTYPER28_EL0",57212],["PMEVTYPER29_EL0",57213],["PMEVTYPER30_EL0",57214],["PMCCFILTR_EL0",57215],["VPIDR_EL2",57344],["MPUIR_EL2",57348],["VMPIDR_EL2",57349],["SCTLR_EL2",57472],["ACTLR_EL2",57473],["SCTLR2_EL2",57475],["HCR_EL2",57480],["MDCR_EL2",57481],["CPTR_EL2",57482],["HSTR_EL2",57483],["HFGRTR_EL2",57484],["HFGWTR_EL2",57485],["HFGITR_EL2",57486],["HACR_EL2",57487],["ZCR_EL2",57488],["TRFCR_EL2",57489],["HCRX_EL2",57490],["TRCITECR_EL2",57491],["SMPRIMAP_EL2",57493],["SMCR_EL2",57494],["SDER32_EL2",57497],["SCTLRMASK_EL2",57504],["ACTLRMASK_EL2",57505],["CPTRMASK_EL2",57506],["SCTLR2MASK_EL2",57507],["NVHCR_EL2",57512],["NVHCRX_EL2",57513],["NVHCRMASK_EL2",57516],["NVHCRXMASK_EL2",57517],["HCRMASK_EL2",57518],["HCRXMASK_EL2",57519],["TTBR0_EL2",57600],["TTBR1_EL2",57601],["TCR_EL2",57602],["TCR2_EL2",57603],["IRTBRU_EL2",57604],["IRTBRP_EL2",57605],["DPOTBR0_EL2",57606],["DPOTBR1_EL2",57607],["VTTBR_EL2",57608],["VTCR_EL2",57610],["LDSTT_EL2",57615],["VNCR_EL2",57616],["VNCCR_EL2",57617],["TPMIN0_EL2",57620],["TPMAX0_EL2",57621],["TPMIN1_EL2",57622],["TPMAX1_EL2",57623],["HDBSSBR_EL2",57626],["HDBSSPROD_EL2",57627],["HACDBSBR_EL2",57628],["HACDBSCONS_EL2",57629],["GCSCR_EL2",57640],["GCSPR_EL2",57641],["VSTTBR_EL2",57648],["VSTCR_EL2",57650],["TCRMASK_EL2",57658],["TCR2MASK_EL2",57659],["VTLBID0_EL2",57664],["VTLBID1_EL2",57665],["VTLBID2_EL2",57666],["VTLBID3_EL2",57667],["VTLBIDOS0_EL2",57672],["VTLBIDOS1_EL2",57673],["VTLBIDOS2_EL2",57674],["VTLBIDOS3_EL2",57675],["DACR32_EL2",57728],["HDFGRTR2_EL2",57736],["HDFGWTR2_EL2",57737],["HFGRTR2_EL2",57738],["HFGWTR2_EL2",57739],["HDFGRTR_EL2",57740],["HDFGWTR_EL2",57741],["HAFGRTR_EL2",57742],["HFGITR2_EL2",57743],["FGDTP0_EL2",57744],["FGDTP1_EL2",57745],["FGDTP2_EL2",57746],["FGDTP3_EL2",57747],["FGDTP4_EL2",57748],["FGDTP5_EL2",57749],["FGDTP6_EL2",57750],["FGDTP7_EL2",57751],["FGDTP8_EL2",57752],["FGDTP9_EL2",57753],["FGDTP10_EL2",57754],["FGDTP11_EL2",57755],["FGDTP12_EL2",57756],["FGDTP13_EL2",57757],["FGDTP14_EL2",57758],["FGDTP15_EL2",57759],["FGDTU0_EL2",57760],["FGDTU1_EL2",57761],["FGDTU2_EL2",57762],["FGDTU3_EL2",57763],["FGDTU4_EL2",57764],["FGDTU5_EL2",57765],["FGDTU6_EL2",57766],["FGDTU7_EL2",57767],["FGDTU8_EL2",57768],["FGDTU9_EL2",57769],["FGDTU10_EL2",57770],["FGDTU11_EL2",57771],["FGDTU12_EL2",57772],["FGDTU13_EL2",57773],["FGDTU14_EL2",57774],["FGDTU15_EL2",57775],["AFGDTP0_EL2",57776],["AFGDTP1_EL2",57777],["AFGDTP2_EL2",57778],["AFGDTP3_EL2",57779],["AFGDTP4_EL2",57780],["AFGDTP5_EL2",57781],["AFGDTP6_EL2",57782],["AFGDTP7_EL2",57783],["AFGDTP8_EL2",57784],["AFGDTP9_EL2",57785],["AFGDTP10_EL2",57786],["AFGDTP11_EL2",57787],["AFGDTP12_EL2",57788],["AFGDTP13_EL2",57789],["AFGDTP14_EL2",57790],["AFGDTP15_EL2",57791],["AFGDTU0_EL2",57792],["AFGDTU1_EL2",57793],["AFGDTU2_EL2",57794],["AFGDTU3_EL2",57795],["AFGDTU4_EL2",57796],["AFGDTU5_EL2",57797],["AFGDTU6_EL2",57798],["AFGDTU7_EL2",57799],["AFGDTU8_EL2",57800],["AFGDTU9_EL2",57801],["AFGDTU10_EL2",57802],["AFGDTU11_EL2",57803],["AFGDTU12_EL2",57804],["AFGDTU13_EL2",57805],["AFGDTU14_EL2",57806],["AFGDTU15_EL2",57807],["SPSR_EL2",57856],["ELR_EL2",57857],["STINDEX_EL2",57858],["TINDEX_EL2",57859],["SP_EL1",57864],["SPSR_irq",57880],["SPSR_abt",57881],["SPSR_und",57882],["SPSR_fiq",57883],["IFSR32_EL2",57985],["AFSR0_EL2",57992],["AFSR1_EL2",57993],["ESR_EL2",58000],["VSESR_EL2",58003],["FPEXC32_EL2",58008],["TFSR_EL2",58032],["FAR_EL2",58112],["HPFAR_EL2",58116],["PFAR_EL2",58117],["PRENR_EL2",58121],["PRSELR_EL2",58129],["PRBAR_EL2",58176],["PRLAR_EL2",58177],["PRBAR1_EL2",58180],["PRLAR1_EL2",58181],["PRBAR2_EL2",58184],["PRLAR2_EL2",58185],["PRBAR3_EL2",58188],["PRLAR3_EL2",58189],["PRBAR4_EL2",58192],["PRLAR4_EL2",58193],["PRBAR5_EL2",58196],["PRLAR5_EL2",58197],["PRBAR6_EL2",58200],["PRLAR6_EL2",58201],["PRBAR7_EL2",58204],["PRLAR7_EL2",58205],["PRBAR8_EL2",58208],["PRLAR8_EL2",58209],["PRBAR9_EL2",58212],["PRLAR9_EL2",58213],["PRBAR10_EL2",58216],["PRLAR10_EL2",58217],["PRBAR11_EL2",58220],["PRLAR11_EL2",58221],["PRBAR12_EL2",58224],["PRLAR12_EL2",58225],["PRBAR13_EL2",58228],["PRLAR13_EL2",58229],["PRBAR14_EL2",58232],["PRLAR14_EL2",58233],["PRBAR15_EL2",58236],["PRLAR15_EL2",58237],["PMSCR_EL2",58568],["PMBSR_EL2",58579],["TRBSR_EL2",58587],["MAIR2_EL2",58633],["MAIR_EL2",58640],["PIRE0_EL2",58642],["PIR_EL2",58643],["POR_EL2",58644],["S2PIR_EL2",58645],["TTTBRU_EL2",58646],["TTTBRP_EL2",58647],["AMAIR_EL2",58648],["AMAIR2_EL2",58649],["MPAMHCR_EL2",58656],["MPAMVPMV_EL2",58657],["MPAM2_EL2",58664],["MPAMCTL_EL2",58666],["MPAMBW2_EL2",58668],["MPAMBWCAP_EL2",58670],["MPAMVPM0_EL2",58672],["MPAMVPM1_EL2",58673],["MPAMVPM2_EL2",58674],["MPAMVPM3_EL2",58675],["MPAMVPM4_EL2",58676],["MPAMVPM5_EL2",58677],["MPAMVPM6_EL2",58678],["MPAMVPM7_EL2",58679],["MPAMVIDCR_EL2",58680],["MPAMVIDSR_EL2",58681],["MECID_P0_EL2",58688],["MECID_A0_EL2",58689],["MECID_P1_EL2",58690],["MECID_A1_EL2",58691],["MECIDR_EL2",58695],["VMECID_P_EL2",58696],["VMECID_A_EL2",58697],["VBAR_EL2",58880],["RVBAR_EL2",58881],["RMR_EL2",58882],["VDISR_EL2",58889],["ICH_AP0R0_EL2",58944],["ICH_AP0R1_EL2",58945],["ICH_AP0R2_EL2",58946],["ICH_AP0R3_EL2",58947],["ICH_APR_EL2",58948],["ICH_HPPIR_EL2",58949],["ICH_AP1R0_EL2",58952],["ICH_AP1R1_EL2",58953],["ICH_AP1R2_EL2",58954],["ICH_AP1R3_EL2",58955],["ICH_HFGRTR_EL2",58956],["ICC_SRE_EL2",58957],["ICH_HFGWTR_EL2",58958],["ICH_HFGITR_EL2",58959],["ICH_PPI_DVIR0_EL2",58960],["ICH_PPI_DVIR1_EL2",58961],["ICH_PPI_ENABLER0_EL2",58962],["ICH_PPI_ENABLER1_EL2",58963],["ICH_PPI_PENDR0_EL2",58964],["ICH_PPI_PENDR1_EL2",58965],["ICH_PPI_ACTIVER0_EL2",58966],["ICH_PPI_ACTIVER1_EL2",58967],["ICH_HCR_EL2",58968],["ICH_VTR_EL2",58969],["ICH_MISR_EL2",58970],["ICH_EISR_EL2",58971],["ICH_VCTLR_EL2",58972],["ICH_ELRSR_EL2",58973],["ICH_CONTEXTR_EL2",58974],["ICH_VMCR_EL2",58975],["ICH_LR0_EL2",58976],["ICH_LR1_EL2",58977],["ICH_LR2_EL2",58978],["ICH_LR3_EL2",58979],["ICH_LR4_EL2",58980],["ICH_LR5_EL2",58981],["ICH_LR6_EL2",58982],["ICH_LR7_EL2",58983],["ICH_LR8_EL2",58984],["ICH_LR9_EL2",58985],["ICH_LR10_EL2",58986],["ICH_LR11_EL2",58987],["ICH_LR12_EL2",58988],["ICH_LR13_EL2",58989],["ICH_LR14_EL2",58990],["ICH_LR15_EL2",58991],["ICH_PPI_PRIORITYR0_EL2",58992],["ICH_PPI_PRIORITYR1_EL2",58993],["ICH_PPI_PRIORITYR2_EL2",58994],["ICH_PPI_PRIORITYR3_EL2",58995],["ICH_PPI_PRIORITYR4_EL2",58996],["ICH_PPI_PRIORITYR5_EL2",58997],["ICH_PPI_PRIORITYR6_EL2",58998],["ICH_PPI_PRIORITYR7_EL2",58999],["ICH_PPI_PRIORITYR8_EL2",59000],["ICH_PPI_PRIORITYR9_EL2",59001],["ICH_PPI_PRIORITYR10_EL2",59002],["ICH_PPI_PRIORITYR11_EL2",59003],["ICH_PPI_PRIORITYR12_EL2",59004],["ICH_PPI_PRIORITYR13_EL2",59005],["ICH_PPI_PRIORITYR14_EL2",59006],["ICH_PPI_PRIORITYR15_EL2",59007],["TPIDR3_EL2",59008],["CONTEXTIDR_EL2",59009],["TPIDR_EL2",59010],["SCXTNUM_EL2",59015],["AMEVCNTVOFF00_EL2",59072],["AMEVCNTVOFF01_EL2",59073],["AMEVCNTVOFF02_EL2",59074],["AMEVCNTVOFF03_EL2",59075],["AMEVCNTVOFF04_EL2",59076],["AMEVCNTVOFF05_EL2",59077],["AMEVCNTVOFF06_EL2",59078],["AMEVCNTVOFF07_EL2",59079],["AMEVCNTVOFF08_EL2",59080],["AMEVCNTVOFF09_EL2",59081],["AMEVCNTVOFF010_EL2",59082],["AMEVCNTVOFF011_EL2",59083],["AMEVCNTVOFF012_EL2",59084],["AMEVCNTVOFF013_EL2",59085],["AMEVCNTVOFF014_EL2",59086],["AMEVCNTVOFF015_EL2",59087],["AMEVCNTVOFF10_EL2",59088],["AMEVCNTVOFF11_EL2",59089],["AMEVCNTVOFF12_EL2",59090],["AMEVCNTVOFF13_EL2",59091],["AMEVCNTVOFF14_EL2",59092],["AMEVCNTVOFF15_EL2",59093],["AMEVCNTVOFF16_EL2",59094],["AMEVCNTVOFF17_EL2",59095],["AMEVCNTVOFF18_EL2",59096],["AMEVCNTVOFF19_EL2",59097],["AMEVCNTVOFF110_EL2",59098],["AMEVCNTVOFF111_EL2",59099],["AMEVCNTVOFF112_EL2",59100],["AMEVCNTVOFF113_EL2",59101],["AMEVCNTVOFF114_EL2",59102],["AMEVCNTVOFF115_EL2",59103],["CNTVOFF_EL2",59139],["CNTSCALE_EL2",59140],["CNTISCALE_EL2",59141],["CNTPOFF_EL2",59142],["CNTVFRQ_EL2",59143],["CNTHCTL_EL2",59144],["CNTHP_TVAL_EL2",59152],["CNTHP_CTL_EL2",59153],["CNTHP_CVAL_EL2",59154],["CNTHV_TVAL_EL2",59160],["CNTHV_CTL_EL2",59161],["CNTHV_CVAL_EL2",59162],["CNTHVS_TVAL_EL2",59168],["CNTHVS_CTL_EL2",59169],["CNTHVS_CVAL_EL2",59170],["CNTHPS_TVAL_EL2",59176],["CNTHPS_CTL_EL2",59177],["CNTHPS_CVAL_EL2",59178],["SCTLR_EL12",59520],["ACTLR_EL12",59521],["CPACR_EL12",59522],["SCTLR2_EL12",59523],["ZCR_EL12",59536],["TRFCR_EL12",59537],["TRCITECR_EL12",59539],["SMCR_EL12",59542],["SCTLRMASK_EL12",59552],["ACTLRMASK_EL12",59553],["CPACRMASK_EL12",59554],["SCTLR2MASK_EL12",59555],["TTBR0_EL12",59648],["TTBR1_EL12",59649],["TCR_EL12",59650],["TCR2_EL12",59651],["IRTBRU_EL12",59652],["IRTBRP_EL12",59653],["DPOTBR0_EL12",59654],["DPOTBR1_EL12",59655],["LDSTT_EL12",59663],["TPMIN0_EL12",59668],["TPMAX0_EL12",59669],["TPMIN1_EL12",59670],["TPMAX1_EL12",59671],["GCSCR_EL12",59688],["GCSPR_EL12",59689],["TCRMASK_EL12",59706],["TCR2MASK_EL12",59707],["FGDTP0_EL12",59792],["FGDTP1_EL12",59793],["FGDTP2_EL12",59794],["FGDTP3_EL12",59795],["FGDTP4_EL12",59796],["FGDTP5_EL12",59797],["FGDTP6_EL12",59798],["FGDTP7_EL12",59799],["FGDTP8_EL12",59800],["FGDTP9_EL12",59801],["FGDTP10_EL12",59802],["FGDTP11_EL12",59803],["FGDTP12_EL12",59804],["FGDTP13_EL12",59805],["FGDTP14_EL12",59806],["FGDTP15_EL12",59807],["FGDTU0_EL12",59808],["FGDTU1_EL12",59809],["FGDTU2_EL12",59810],["FGDTU3_EL12",59811],["FGDTU4_EL12",59812],["FGDTU5_EL12",59813],["FGDTU6_EL12",59814],["FGDTU7_EL12",59815],["FGDTU8_EL12",59816],["FGDTU9_EL12",59817],["FGDTU10_EL12",59818],["FGDTU11_EL12",59819],["FGDTU12_EL12",59820],["FGDTU13_EL12",59821],["FGDTU14_EL12",59822],["FGDTU15_EL12",59823],["AFGDTP0_EL12",59824],["AFGDTP1_EL12",59825],["AFGDTP2_EL12",59826],["AFGDTP3_EL12",59827],["AFGDTP4_EL12",59828],["AFGDTP5_EL12",59829],["AFGDTP6_EL12",59830],["AFGDTP7_EL12",59831],["AFGDTP8_EL12",59832],["AFGDTP9_EL12",59833],["AFGDTP10_EL12",59834],["AFGDTP11_EL12",59835],["AFGDTP12_EL12",59836],["AFGDTP13_EL12",59837],["AFGDTP14_EL12",59838],["AFGDTP15_EL12",59839],["AFGDTU0_EL12",59840],["AFGDTU1_EL12",59841],["AFGDTU2_EL12",59842],["AFGDTU3_EL12",59843],["AFGDTU4_EL12",59844],["AFGDTU5_EL12",59845],["AFGDTU6_EL12",59846],["AFGDTU7_EL12",59847],["AFGDTU8_EL12",59848],["AFGDTU9_EL12",59849],["AFGDTU10_EL12",59850],["AFGDTU11_EL12",59851],["AFGDTU12_EL12",59852],["AFGDTU13_EL12",59853],["AFGDTU14_EL12",59854],["AFGDTU15_EL12",59855],["SPSR_EL12",59904],["ELR_EL12",59905],["STINDEX_EL12",59906],["TINDEX_EL12",59907],["AFSR0_EL12",60040],["AFSR1_EL12",60041],["ESR_EL12",60048],["TFSR_EL12",60080],["FAR_EL12",60160],["PFAR_EL12",60165],["PMSCR_EL12",60616],["PMBSR_EL12",60627],["TRBSR_EL12",60635],["MAIR_EL12",60688],["MAIR2_EL12",60689],["PIRE0_EL12",60690],["PIR_EL12",60691],["POR_EL12",60692],["TTTBRU_EL12",60694],["TTTBRP_EL12",60695],["AMAIR_EL12",60696],["AMAIR2_EL12",60697],["MPAM1_EL12",60712],["MPAMCTL_EL12",60714],["MPAMBW1_EL12",60716],["VBAR_EL12",60928],["TPIDR3_EL12",61056],["CONTEXTIDR_EL12",61057],["SCXTNUM_EL12",61063],["CNTKCTL_EL12",61192],["CNTP_TVAL_EL02",61200],["CNTP_CTL_EL02",61201],["CNTP_CVAL_EL02",61202],["CNTV_TVAL_EL02",61208],["CNTV_CTL_EL02",61209],["CNTV_CVAL_EL02",61210],["SCTLR_EL3",61568],["ACTLR_EL3",61569],["SCTLR2_EL3",61571],["SCR_EL3",61576],["SDER32_EL3",61577],["CPTR_EL3",61578],["FGWTE3_EL3",61581],["ZCR_EL3",61584],["SMCR_EL3",61590],["MDCR_EL3",61593],["TTBR0_EL3",61696],["TCR_EL3",61698],["IRTBRP_EL3",61701],["DPOTBR0_EL3",61702],["GPTBR_EL3",61708],["GPCBW_EL3",61709],["GPCCR_EL3",61710],["GCSCR_EL3",61736],["GCSPR_EL3",61737],["FGDTP0_EL3",61840],["FGDTP1_EL3",61841],["FGDTP2_EL3",61842],["FGDTP3_EL3",61843],["FGDTP4_EL3",61844],["FGDTP5_EL3",61845],["FGDTP6_EL3",61846],["FGDTP7_EL3",61847],["FGDTP8_EL3",61848],["FGDTP9_EL3",61849],["FGDTP10_EL3",61850],["FGDTP11_EL3",61851],["FGDTP12_EL3",61852],["FGDTP13_EL3",61853],["FGDTP14_EL3",61854],["FGDTP15_EL3",61855],["AFGDTP0_EL3",61872],["AFGDTP1_EL3",61873],["AFGDTP2_EL3",61874],["AFGDTP3_EL3",61875],["AFGDTP4_EL3",61876],["AFGDTP5_EL3",61877],["AFGDTP6_EL3",61878],["AFGDTP7_EL3",61879],["AFGDTP8_EL3",61880],["AFGDTP9_EL3",61881],["AFGDTP10_EL3",61882],["AFGDTP11_EL3",61883],["AFGDTP12_EL3",61884],["AFGDTP13_EL3",61885],["AFGDTP14_EL3",61886],["AFGDTP15_EL3",61887],["SPSR_EL3",61952],["ELR_EL3",61953],["STINDEX_EL3",61954],["TINDEX_EL3",61955],["SP_EL2",61960],["AFSR0_EL3",62088],["AFSR1_EL3",62089],["ESR_EL3",62096],["VSESR_EL3",62099],["TFSR_EL3",62128],["FAR_EL3",62208],["MFAR_EL3",62213],["PMBSR_EL3",62675],["TRBSR_EL3",62683],["MAIR2_EL3",62729],["MAIR_EL3",62736],["PIR_EL3",62739],["POR_EL3",62740],["TTTBRP_EL3",62743],["AMAIR_EL3",62744],["AMAIR2_EL3",62745],["MPAM3_EL3",62760],["MPAMCTL_EL3",62762],["MPAMBW3_EL3",62764],["MPAMVIDSR_EL3",62777],["MECID_RL_A_EL3",62801],["VBAR_EL3",62976],["RVBAR_EL3",62977],["RMR_EL3",62978],["VDISR_EL3",62985],["ICC_APR_EL3",63040],["ICC_PCR_EL3",63041],["ICC_DOMHPPIR_EL3",63042],["ICC_PPI_DOMAINR0_EL3",63044],["ICC_PPI_DOMAINR1_EL3",63045],["ICC_PPI_DOMAINR2_EL3",63046],["ICC_PPI_DOMAINR3_EL3",63047],["ICC_CR0_EL3",63048],["ICC_HPPIR_EL3",63049],["ICC_CTLR_EL3",63076],["ICC_SRE_EL3",63077],["ICC_IGRPEN1_EL3",63079],["TPIDR3_EL3",63104],["TPIDR_EL3",63106],["SCXTNUM_EL3",63111],["CNTPS_TVAL_EL1",65296],["CNTPS_CTL_EL1",65297],["CNTPS_CVAL_EL1",65298]]}
{"kind":"systemRegisters","words":[["OSDTRRX_EL1",32770],["DBGBVR0_EL1",32772],["DBGBCR0_EL1",32773],["DBGWVR0_EL1",32774],["DBGWCR0_EL1",32775],["DBGBVR1_EL1",32780],["DBGBCR1_EL1",32781],["DBGWVR1_EL1",32782],["DBGWCR1_EL1",32783],["MDCCINT_EL1",32784],["MDSCR_EL1",32786],["DBGBVR2_EL1",32788],["DBGBCR2_EL1",32789],["DBGWVR2_EL1",32790],["DBGWCR2_EL1",32791],["OSDTRTX_EL1",32794],["DBGBVR3_EL1",32796],["DBGBCR3_EL1",32797],["DBGWVR3_EL1",32798],["DBGWCR3_EL1",32799],["MDSELR_EL1",32802],["DBGBVR4_EL1",32804],["DBGBCR4_EL1",32805],["DBGWVR4_EL1",32806],["DBGWCR4_EL1",32807],["MDSTEPOP_EL1",32810],["DBGBVR5_EL1",32812],["DBGBCR5_EL1",32813],["DBGWVR5_EL1",32814],["DBGWCR5_EL1",32815],["OSECCR_EL1",32818],["DBGBVR6_EL1",32820],["DBGBCR6_EL1",32821],["DBGWVR6_EL1",32822],["DBGWCR6_EL1",32823],["DBGBVR7_EL1",32828],["DBGBCR7_EL1",32829],["DBGWVR7_EL1",32830],["DBGWCR7_EL1",32831],["DBGBVR8_EL1",32836],["DBGBCR8_EL1",32837],["DBGWVR8_EL1",32838],["DBGWCR8_EL1",32839],["DBGBVR9_EL1",32844],["DBGBCR9_EL1",32845],["DBGWVR9_EL1",32846],["DBGWCR9_EL1",32847],["DBGBVR10_EL1",32852],["DBGBCR10_EL1",32853],["DBGWVR10_EL1",32854],["DBGWCR10_EL1",32855],["DBGBVR11_EL1",32860],["DBGBCR11_EL1",32861],["DBGWVR11_EL1",32862],["DBGWCR11_EL1",32863],["DBGBVR12_EL1",32868],["DBGBCR12_EL1",32869],["DBGWVR12_EL1",32870],["DBGWCR12_EL1",32871],["DBGBVR13_EL1",32876],["DBGBCR13_EL1",32877],["DBGWVR13_EL1",32878],["DBGWCR13_EL1",32879],["DBGBVR14_EL1",32884],["DBGBCR14_EL1",32885],["DBGWVR14_EL1",32886],["DBGWCR14_EL1",32887],["DBGBVR15_EL1",32892],["DBGBCR15_EL1",32893],["DBGWVR15_EL1",32894],["DBGWCR15_EL1",32895],["OSLAR_EL1",32900],["OSDLR_EL1",32924],["DBGPRCR_EL1",32932],["DBGCLAIMSET_EL1",33734],["DBGCLAIMCLR_EL1",33742],["SPMACCESSR_EL1",34027],["SPMINTENSET_EL1",34033],["SPMINTENCLR_EL1",34034],["TRCTRACEIDR",34817],["TRCVICTLR",34818],["TRCSEQEVR0",34820],["TRCCNTRLDVR0",34821],["TRCIMSPEC0",34823],["TRCPRGCTLR",34824],["TRCQCTLR",34825],["TRCVIIECTLR",34826],["TRCSEQEVR1",34828],["TRCCNTRLDVR1",34829],["TRCIMSPEC1",34831],["TRCPROCSELR",34832],["TRCITEEDCR",34833],["TRCVISSCTLR",34834],["TRCSEQEVR2",34836],["TRCCNTRLDVR2",34837],["TRCIMSPEC2",34839],["TRCVIPCSSCTLR",34842],["TRCCNTRLDVR3",34845],["TRCIMSPEC3",34847],["TRCCONFIGR",34848],["TRCCNTCTLR0",34853],["TRCIMSPEC4",34855],["TRCCNTCTLR1",34861],["TRCIMSPEC5",34863],["TRCAUXCTLR",34864],["TRCSEQRSTEVR",34868],["TRCCNTCTLR2",34869],["TRCIMSPEC6",34871],["TRCSEQSTR",34876],["TRCCNTCTLR3",34877],["TRCIMSPEC7",34879],["TRCEVENTCTL0R",34880],["TRCVDCTLR",34882],["TRCEXTINSELR",34884],["TRCCNTVR0",34885],["TRCEVENTCTL1R",34888],["TRCVDSACCTLR",34890],["TRCEXTINSELR1",34892],["TRCCNTVR1",34893],["TRCRSR",34896],["TRCVDARCCTLR",34898],["TRCEXTINSELR2",34900],["TRCCNTVR2",34901],["TRCSTALLCTLR",34904],["TRCEXTINSELR3",34908],["TRCCNTVR3",34909],["TRCTSCTLR",34912],["TRCSYNCPR",34920],["TRCCCCTLR",34928],["TRCBBCTLR",34936],["TRCRSCTLR16",34945],["TRCSSCCR0",34946],["TRCSSPCICR0",34947],["TRCOSLAR",34948],["TRCRSCTLR17",34953],["TRCSSCCR1",34954],["TRCSSPCICR1",34955],["TRCRSCTLR2",34960],["TRCRSCTLR18",34961],["TRCSSCCR2",34962],["TRCSSPCICR2",34963],["TRCRSCTLR3",34968],["TRCRSCTLR19",34969],["TRCSSCCR3",34970],["TRCSSPCICR3",34971],["TRCRSCTLR4",34976],["TRCRSCTLR20",34977],["TRCSSCCR4",34978],["TRCSSPCICR4",34979],["TRCPDCR",34980],["TRCRSCTLR5",34984],["TRCRSCTLR21",34985],["TRCSSCCR5",34986],["TRCSSPCICR5",34987],["TRCRSCTLR6",34992],["TRCRSCTLR22",34993],["TRCSSCCR6",34994],["TRCSSPCICR6",34995],["TRCRSCTLR7",35000],["TRCRSCTLR23",35001],["TRCSSCCR7",35002],["TRCSSPCICR7",35003],["TRCRSCTLR8",35008],["TRCRSCTLR24",35009],["TRCSSCSR0",35010],["TRCRSCTLR9",35016],["TRCRSCTLR25",35017],["TRCSSCSR1",35018],["TRCRSCTLR10",35024],["TRCRSCTLR26",35025],["TRCSSCSR2",35026],["TRCRSCTLR11",35032],["TRCRSCTLR27",35033],["TRCSSCSR3",35034],["TRCRSCTLR12",35040],["TRCRSCTLR28",35041],["TRCSSCSR4",35042],["TRCRSCTLR13",35048],["TRCRSCTLR29",35049],["TRCSSCSR5",35050],["TRCRSCTLR14",35056],["TRCRSCTLR30",35057],["TRCSSCSR6",35058],["TRCRSCTLR15",35064],["TRCRSCTLR31",35065],["TRCSSCSR7",35066],["TRCACVR0",35072],["TRCACVR8",35073],["TRCACATR0",35074],["TRCACATR8",35075],["TRCDVCVR0",35076],["TRCDVCVR4",35077],["TRCDVCMR0",35078],["TRCDVCMR4",35079],["TRCACVR1",35088],["TRCACVR9",35089],["TRCACATR1",35090],["TRCACATR9",35091],["TRCACVR2",35104],["TRCACVR10",35105],["TRCACATR2",35106],["TRCACATR10",35107],["TRCDVCVR1",35108],["TRCDVCVR5",35109],["TRCDVCMR1",35110],["TRCDVCMR5",35111],["TRCACVR3",35120],["TRCACVR11",35121],["TRCACATR3",35122],["TRCACATR11",35123],["TRCACVR4",35136],["TRCACVR12",35137],["TRCACATR4",35138],["TRCACATR12",35139],["TRCDVCVR2",35140],["TRCDVCVR6",35141],["TRCDVCMR2",35142],["TRCDVCMR6",35143],["TRCACVR5",35152],["TRCACVR13",35153],["TRCACATR5",35154],["TRCACATR13",35155],["TRCACVR6",35168],["TRCACVR14",35169],["TRCACATR6",35170],["TRCACATR14",35171],["TRCDVCVR3",35172],["TRCDVCVR7",35173],["TRCDVCMR3",35174],["TRCDVCMR7",35175],["TRCACVR7",35184],["TRCACVR15",35185],["TRCACATR7",35186],["TRCACATR15",35187],["TRCCIDCVR0",35200],["TRCVMIDCVR0",35201],["TRCCIDCCTLR0",35202],["TRCCIDCCTLR1",35210],["TRCCIDCVR1",35216],["TRCVMIDCVR1",35217],["TRCVMIDCCTLR0",35218],["TRCVMIDCCTLR1",35226],["TRCCIDCVR2",35232],["TRCVMIDCVR2",35233],["TRCCIDCVR3",35248],["TRCVMIDCVR3",35249],["TRCCIDCVR4",35264],["TRCVMIDCVR4",35265],["TRCCIDCVR5",35280],["TRCVMIDCVR5",35281],["TRCCIDCVR6",35296],["TRCVMIDCVR6",35297],["TRCCIDCVR7",35312],["TRCVMIDCVR7",35313],["TRCITCTRL",35716],["TRCCLAIMSET",35782],["TRCCLAIMCLR",35790],["TRCLAR",35814],["BRBCR_EL1",35968],["BRBFCR_EL1",35969],["BRBTS_EL1",35970],["BRBINFINJ_EL1",35976],["BRBSRCINJ_EL1",35977],["BRBTGTINJ_EL1",35978],["TEECR32_EL1",36864],["TEEHBR32_EL1",36992],["DBGDTR_EL0",38944],["DBGDTRTX_EL0",38952],["SPMCR_EL0",40160],["SPMCNTENSET_EL0",40161],["SPMCNTENCLR_EL0",40162],["SPMOVSCLR_EL0",40163],["SPMZR_EL0",40164],["SPMSELR_EL0",40165],["SPMOVSSET_EL0",40179],["SPMEVCNTR0_EL0",40704],["SPMEVCNTR1_EL0",40705],["SPMEVCNTR2_EL0",40706],["SPMEVCNTR3_EL0",40707],["SPMEVCNTR4_EL0",40708],["SPMEVCNTR5_EL0",40709],["SPMEVCNTR6_EL0",40710],["SPMEVCNTR7_EL0",40711],["SPMEVCNTR8_EL0",40712],["SPMEVCNTR9_EL0",40713],["SPMEVCNTR10_EL0",40714],["SPMEVCNTR11_EL0",40715],["SPMEVCNTR12_EL0",40716],["SPMEVCNTR13_EL0",40717],["SPMEVCNTR14_EL0",40718],["SPMEVCNTR15_EL0",40719],["SPMEVTYPER0_EL0",40720],["SPMEVTYPER1_EL0",40721],["SPMEVTYPER2_EL0",40722],["SPMEVTYPER3_EL0",40723],["SPMEVTYPER4_EL0",40724],["SPMEVTYPER5_EL0",40725],["SPMEVTYPER6_EL0",40726],["SPMEVTYPER7_EL0",40727],["SPMEVTYPER8_EL0",40728],["SPMEVTYPER9_EL0",40729],["SPMEVTYPER10_EL0",40730],["SPMEVTYPER11_EL0",40731],["SPMEVTYPER12_EL0",40732],["SPMEVTYPER13_EL0",40733],["SPMEVTYPER14_EL0",40734],["SPMEVTYPER15_EL0",40735],["SPMEVFILTR0_EL0",40736],["SPMEVFILTR1_EL0",40737],["SPMEVFILTR2_EL0",40738],["SPMEVFILTR3_EL0",40739],["SPMEVFILTR4_EL0",40740],["SPMEVFILTR5_EL0",40741],["SPMEVFILTR6_EL0",40742],["SPMEVFILTR7_EL0",40743],["SPMEVFILTR8_EL0",40744],["SPMEVFILTR9_EL0",40745],["SPMEVFILTR10_EL0",40746],["SPMEVFILTR11_EL0",40747],["SPMEVFILTR12_EL0",40748],["SPMEVFILTR13_EL0",40749],["SPMEVFILTR14_EL0",40750],["SPMEVFILTR15_EL0",40751],["SPMEVFILT2R0_EL0",40752],["SPMEVFILT2R1_EL0",40753],["SPMEVFILT2R2_EL0",40754],["SPMEVFILT2R3_EL0",40755],["SPMEVFILT2R4_EL0",40756],["SPMEVFILT2R5_EL0",40757],["SPMEVFILT2R6_EL0",40758],["SPMEVFILT2R7_EL0",40759],["SPMEVFILT2R8_EL0",40760],["SPMEVFILT2R9_EL0",40761],["SPMEVFILT2R10_EL0",40762],["SPMEVFILT2R11_EL0",40763],["SPMEVFILT2R12_EL0",40764],["SPMEVFILT2R13_EL0",40765],["SPMEVFILT2R14_EL0",40766],["SPMEVFILT2R15_EL0",40767],["DBGVCR32_EL2",41016],["BRBCR_EL2",42112],["SPMACCESSR_EL2",42219],["BRBCR_EL12",44160],["SPMACCESSR_EL12",44267],["SPMACCESSR_EL3",46315],["SPMROOTCR_EL3",46327],["SPMSCR_EL1",48375],["MPUIR_EL1",49156],["SCTLR_EL1",49280],["ACTLR_EL1",49281],["CPACR_EL1",49282],["SCTLR2_EL1",49283],["RGSR_EL1",49285],["GCR_EL1",49286],["ZCR_EL1",49296],["TRFCR_EL1",49297],["TRCITECR_EL1",49299],["SMPRI_EL1",49300],["SMCR_EL1",49302],["SCTLRMASK_EL1",49312],["ACTLRMASK_EL1",49313],["CPACRMASK_EL1",49314],["SCTLR2MASK_EL1",49315],["CPACRALIAS_EL1",49316],["ACTLRALIAS_EL1",49317],["SCTLRALIAS_EL1",49318],["SCTLR2ALIAS_EL1",49319],["TTBR0_EL1",49408],["TTBR1_EL1",49409],["TCR_EL1",49410],["TCR2_EL1",49411],["IRTBRU_EL1",49412],["IRTBRP_EL1",49413],["DPOTBR0_EL1",49414],["DPOTBR1_EL1",49415],["APIAKeyLo_EL1",49416],["APIAKeyHi_EL1",49417],["APIBKeyLo_EL1",49418],["APIBKeyHi_EL1",49419],["LDSTT_EL1",49423],["APDAKeyLo_EL1",49424],["APDAKeyHi_EL1",49425],["APDBKeyLo_EL1",49426],["APDBKeyHi_EL1",49427],["TPMIN0_EL1",49428],["TPMAX0_EL1",49429],["TPMIN1_EL1",49430],["TPMAX1_EL1",49431],["APGAKeyLo_EL1",49432],["APGAKeyHi_EL1",49433],["GCSCR_EL1",49448],["GCSPR_EL1",49449],["GCSCRE0_EL1",49450],["TCRMASK_EL1",49466],["TCR2MASK_EL1",49467],["TCRALIAS_EL1",49470],["TCR2ALIAS_EL1",49471],["FGDTP0_EL1",49552],["FGDTP1_EL1",49553],["FGDTP2_EL1",49554],["FGDTP3_EL1",49555],["FGDTP4_EL1",49556],["FGDTP5_EL1",49557],["FGDTP6_EL1",49558],["FGDTP7_EL1",49559],["FGDTP8_EL1",49560],["FGDTP9_EL1",49561],["FGDTP10_EL1",49562],["FGDTP11_EL1",49563],["FGDTP12_EL1",49564],["FGDTP13_EL1",49565],["FGDTP14_EL1",49566],["FGDTP15_EL1",49567],["FGDTU0_EL1",49568],["FGDTU1_EL1",49569],["FGDTU2_EL1",49570],["FGDTU3_EL1",49571],["FGDTU4_EL1",49572],["FGDTU5_EL1",49573],["FGDTU6_EL1",49574],["FGDTU7_EL1",49575],["FGDTU8_EL1",49576],["FGDTU9_EL1",49577],["FGDTU10_EL1",49578],["FGDTU11_EL1",49579],["FGDTU12_EL1",49580],["FGDTU13_EL1",49581],["FGDTU14_EL1",49582],["FGDTU15_EL1",49583],["AFGDTP0_EL1",49584],["AFGDTP1_EL1",49585],["AFGDTP2_EL1",49586],["AFGDTP3_EL1",49587],["AFGDTP4_EL1",49588],["AFGDTP5_EL1",49589],["AFGDTP6_EL1",49590],["AFGDTP7_EL1",49591],["AFGDTP8_EL1",49592],["AFGDTP9_EL1",49593],["AFGDTP10_EL1",49594],["AFGDTP11_EL1",49595],["AFGDTP12_EL1",49596],["AFGDTP13_EL1",49597],["AFGDTP14_EL1",49598],["AFGDTP15_EL1",49599],["AFGDTU0_EL1",49600],["AFGDTU1_EL1",49601],["AFGDTU2_EL1",49602],["AFGDTU3_EL1",49603],["AFGDTU4_EL1",49604],["AFGDTU5_EL1",49605],["AFGDTU6_EL1",49606],["AFGDTU7_EL1",49607],["AFGDTU8_EL1",49608],["AFGDTU9_EL1",49609],["AFGDTU10_EL1",49610],["AFGDTU11_EL1",49611],["AFGDTU12_EL1",49612],["AFGDTU13_EL1",49613],["AFGDTU14_EL1",49614],["AFGDTU15_EL1",49615],["SPSR_EL1",49664],["ELR_EL1",49665],["STINDEX_EL1",49666],["TINDEX_EL1",49667],["SP_EL0",49672],["SPSel",49680],["PAN",49683],["UAO",49684],["ALLINT",49688],["PM",49689],["ICC_PMR_EL1",49712],["AFSR0_EL1",49800],["AFSR1_EL1",49801],["ESR_EL1",49808],["ERRSELR_EL1",49817],["ERXCTLR_EL1",49825],["ERXSTATUS_EL1",49826],["ERXADDR_EL1",49827],["ERXPFGCTL_EL1",49829],["ERXPFGCDN_EL1",49830],["ERXMISC0_EL1",49832],["ERXMISC1_EL1",49833],["ERXMISC2_EL1",49834],["ERXMISC3_EL1",49835],["TFSR_EL1",49840],["TFSRE0_EL1",49841],["FAR_EL1",49920],["PFAR_EL1",49925],["PRENR_EL1",49929],["PRSELR_EL1",49937],["PRBAR_EL1",49984],["PRLAR_EL1",49985],["PRBAR1_EL1",49988],["PRLAR1_EL1",49989],["PRBAR2_EL1",49992],["PRLAR2_EL1",49993],["PRBAR3_EL1",49996],["PRLAR3_EL1",49997],["PRBAR4_EL1",50000],["PRLAR4_EL1",50001],["PRBAR5_EL1",50004],["PRLAR5_EL1",50005],["PRBAR6_EL1",50008],["PRLAR6_EL1",50009],["PRBAR7_EL1",50012],["PRLAR7_EL1",50013],["PRBAR8_EL1",50016],["PRLAR8_EL1",50017],["PRBAR9_EL1",50020],["PRLAR9_EL1",50021],["PRBAR10_EL1",50024],["PRLAR10_EL1",50025],["PRBAR11_EL1",50028],["PRLAR11_EL1",50029],["PRBAR12_EL1",50032],["PRLAR12_EL1",50033],["PRBAR13_EL1",50036],["PRLAR13_EL1",50037],["PRBAR14_EL1",50040],["PRLAR14_EL1",50041],["PRBAR15_EL1",50044],["PRLAR15_EL1",50045],["PAR_EL1",50080],["PMSCR_EL1",50376],["PMSNEVFR_EL1",50377],["PMSICR_EL1",50378],["PMSIRR_EL1",50379],["PMSFCR_EL1",50380],["PMSEVFR_EL1",50381],["PMSLATFR_EL1",50382],["PMBLIMITR_EL1",50384],["PMBPTR_EL1",50385],["PMBSR_EL1",50387],["PMSDSFR_EL1",50388],["PMBMAR_EL1",50389],["TRBLIMITR_EL1",50392],["TRBPTR_EL1",50393],["TRBBASER_EL1",50394],["TRBSR_EL1",50395],["TRBMAR_EL1",50396],["TRBMPAM_EL1",50397],["TRBTRG_EL1",50398],["PMSSCR_EL1",50411],["PMINTENSET_EL1",50417],["PMINTENCLR_EL1",50418],["PMUACR_EL1",50420],["PMECR_EL1",50421],["PMIAR_EL1",50423],["MAIR_EL1",50448],["MAIR2_EL1",50449],["PIRE0_EL1",50450],["PIR_EL1",50451],["POR_EL1",50452],["S2POR_EL1",50453],["TTTBRU_EL1",50454],["TTTBRP_EL1",50455],["AMAIR_EL1",50456],["AMAIR2_EL1",50457],["LORSA_EL1",50464],["LOREA_EL1",50465],["LORN_EL1",50466],["LORC_EL1",50467],["MPAM1_EL1",50472],["MPAM0_EL1",50473],["MPAMCTL_EL1",50474],["MPAMSM_EL1",50475],["MPAMBW1_EL1",50476],["MPAMBW0_EL1",50477],["MPAMBWSM_EL1",50479],["VBAR_EL1",50688],["RMR_EL1",50690],["DISR_EL1",50697],["ICC_EOIR0_EL1",50753],["ICC_BPR0_EL1",50755],["ICC_AP0R0_EL1",50756],["ICC_AP0R1_EL1",50757],["ICC_AP0R2_EL1",50758],["ICC_AP0R3_EL1",50759],["ICC_AP1R0_EL1",50760],["ICC_AP1R1_EL1",50761],["ICC_AP1R2_EL1",50762],["ICC_AP1R3_EL1",50763],["ICC_PPI_HMR0_EL1",50768],["ICC_PPI_HMR1_EL1",50769],["ICV_HPPIR_EL1",50771],["ICC_ICSR_EL1",50772],["ICC_PPI_ENABLER0_EL1",50774],["ICC_PPI_ENABLER1_EL1",50775],["ICC_DIR_EL1",50777],["ICC_SGI1R_EL1",50781],["ICC_ASGI1R_EL1",50782],["ICC_SGI0R_EL1",50783],["ICC_EOIR1_EL1",50785],["ICC_BPR1_EL1",50787],["ICC_CTLR_EL1",50788],["ICC_SRE_EL1",50789],["ICC_IGRPEN0_EL1",50790],["ICC_IGRPEN1_EL1",50791],["ICC_PPI_CACTIVER0_EL1",50792],["ICC_PPI_CACTIVER1_EL1",50793],["ICC_PPI_SACTIVER0_EL1",50794],["ICC_PPI_SACTIVER1_EL1",50795],["ICC_PPI_CPENDR0_EL1",50796],["ICC_PPI_CPENDR1_EL1",50797],["ICC_PPI_SPENDR0_EL1",50798],["ICC_PPI_SPENDR1_EL1",50799],["ICC_PPI_PRIORITYR0_EL1",50800],["ICC_PPI_PRIORITYR1_EL1",50801],["ICC_PPI_PRIORITYR2_EL1",50802],["ICC_PPI_PRIORITYR3_EL1",50803],["ICC_PPI_PRIORITYR4_EL1",50804],["ICC_PPI_PRIORITYR5_EL1",50805],["ICC_PPI_PRIORITYR6_EL1",50806],["ICC_PPI_PRIORITYR7_EL1",50807],["ICC_PPI_PRIORITYR8_EL1",50808],["ICC_PPI_PRIORITYR9_EL1",50809],["ICC_PPI_PRIORITYR10_EL1",50810],["ICC_PPI_PRIORITYR11_EL1",50811],["ICC_PPI_PRIORITYR12_EL1",50812],["ICC_PPI_PRIORITYR13_EL1",50813],["ICC_PPI_PRIORITYR14_EL1",50814],["ICC_PPI_PRIORITYR15_EL1",50815],["TPIDR3_EL1",50816],["CONTEXTIDR_EL1",50817],["RCWSMASK_EL1",50819],["TPIDR_EL1",50820],["ACCDATA_EL1",50821],["RCWMASK_EL1",50822],["SCXTNUM_EL1",50823],["CNTKCTL_EL1",50952],["ICC_APR_EL1",52736],["ICC_CR0_EL1",52737],["ICC_PCR_EL1",52738],["ICV_HAPR_EL1",52739],["CSSELR_EL1",53248],["TPMIN0_EL0",55572],["TPMAX0_EL0",55573],["TPMIN1_EL0",55574],["TPMAX1_EL0",55575],["GCSPR_EL0",55593],["TINDEX_EL0",55811],["NZCV",55824],["DAIF",55825],["SVCR",55826],["DIT",55829],["SSBS",55830],["TCO",55831],["FPCR",55840],["FPSR",55841],["FPMR",55842],["DSPSR_EL0",55848],["DLR_EL0",55849],["DPOCR_EL0",55850],["PMICNTR_EL0",56480],["PMICFILTR_EL0",56496],["PMCR_EL0",56544],["PMCNTENSET_EL0",56545],["PMCNTENCLR_EL0",56546],["PMOVSCLR_EL0",56547],["PMSWINC_EL0",56548],["PMSELR_EL0",56549],["PMCCNTR_EL0",56552],["PMXEVTYPER_EL0",56553],["PMXEVCNTR_EL0",56554],["PMZR_EL0",56556],["PMUSERENR_EL0",56560],["PMOVSSET_EL0",56563],["POR_EL0",56596],["TPIDR3_EL0",56960],["TPIDR_EL0",56962],["TPIDRRO_EL0",56963],["TPIDR2_EL0",56965],["SCXTNUM_EL0",56967],["AMCR_EL0",56976],["AMUSERENR_EL0",56979],["AMCNTENCLR0_EL0",56980],["AMCNTENSET0_EL0",56981],["AMCNTENCLR1_EL0",56984],["AMCNTENSET1_EL0",56985],["AMEVCNTR00_EL0",56992],["AMEVCNTR01_EL0",56993],["AMEVCNTR02_EL0",56994],["AMEVCNTR03_EL0",56995],["AMEVCNTR10_EL0",57056],["AMEVCNTR11_EL0",57057],["AMEVCNTR12_EL0",57058],["AMEVCNTR13_EL0",57059],["AMEVCNTR14_EL0",57060],["AMEVCNTR15_EL0",57061],["AMEVCNTR16_EL0",57062],["AMEVCNTR17_EL0",57063],["AMEVCNTR18_EL0",57064],["AMEVCNTR19_EL0",57065],["AMEVCNTR110_EL0",57066],["AMEVCNTR111_EL0",57067],["AMEVCNTR112_EL0",57068],["AMEVCNTR113_EL0",57069],["AMEVCNTR114_EL0",57070],["AMEVCNTR115_EL0",57071],["AMEVTYPER10_EL0",57072],["AMEVTYPER11_EL0",57073],["AMEVTYPER12_EL0",57074],["AMEVTYPER13_EL0",57075],["AMEVTYPER14_EL0",57076],["AMEVTYPER15_EL0",57077],["AMEVTYPER16_EL0",57078],["AMEVTYPER17_EL0",57079],["AMEVTYPER18_EL0",57080],["AMEVTYPER19_EL0",57081],["AMEVTYPER110_EL0",57082],["AMEVTYPER111_EL0",57083],["AMEVTYPER112_EL0",57084],["AMEVTYPER113_EL0",57085],["AMEVTYPER114_EL0",57086],["AMEVTYPER115_EL0",57087],["CNTFRQ_EL0",57088],["CNTP_TVAL_EL0",57104],["CNTP_CTL_EL0",57105],["CNTP_CVAL_EL0",57106],["CNTV_TVAL_EL0",57112],["CNTV_CTL_EL0",57113],["CNTV_CVAL_EL0",57114],["PMEVCNTR0_EL0",57152],["PMEVCNTR1_EL0",57153],["PMEVCNTR2_EL0",57154],["PMEVCNTR3_EL0",57155],["PMEVCNTR4_EL0",57156],["PMEVCNTR5_EL0",57157],["PMEVCNTR6_EL0",57158],["PMEVCNTR7_EL0",57159],["PMEVCNTR8_EL0",57160],["PMEVCNTR9_EL0",57161],["PMEVCNTR10_EL0",57162],["PMEVCNTR11_EL0",57163],["PMEVCNTR12_EL0",57164],["PMEVCNTR13_EL0",57165],["PMEVCNTR14_EL0",57166],["PMEVCNTR15_EL0",57167],["PMEVCNTR16_EL0",57168],["PMEVCNTR17_EL0",57169],["PMEVCNTR18_EL0",57170],["PMEVCNTR19_EL0",57171],["PMEVCNTR20_EL0",57172],["PMEVCNTR21_EL0",57173],["PMEVCNTR22_EL0",57174],["PMEVCNTR23_EL0",57175],["PMEVCNTR24_EL0",57176],["PMEVCNTR25_EL0",57177],["PMEVCNTR26_EL0",57178],["PMEVCNTR27_EL0",57179],["PMEVCNTR28_EL0",57180],["PMEVCNTR29_EL0",57181],["PMEVCNTR30_EL0",57182],["PMEVTYPER0_EL0",57184],["PMEVTYPER1_EL0",57185],["PMEVTYPER2_EL0",57186],["PMEVTYPER3_EL0",57187],["PMEVTYPER4_EL0",57188],["PMEVTYPER5_EL0",57189],["PMEVTYPER6_EL0",57190],["PMEVTYPER7_EL0",57191],["PMEVTYPER8_EL0",57192],["PMEVTYPER9_EL0",57193],["PMEVTYPER10_EL0",57194],["PMEVTYPER11_EL0",57195],["PMEVTYPER12_EL0",57196],["PMEVTYPER13_EL0",57197],["PMEVTYPER14_EL0",57198],["PMEVTYPER15_EL0",57199],["PMEVTYPER16_EL0",57200],["PMEVTYPER17_EL0",57201],["PMEVTYPER18_EL0",57202],["PMEVTYPER19_EL0",57203],["PMEVTYPER20_EL0",57204],["PMEVTYPER21_EL0",57205],["PMEVTYPER22_EL0",57206],["PMEVTYPER23_EL0",57207],["PMEVTYPER24_EL0",57208],["PMEVTYPER25_EL0",57209],["PMEVTYPER26_EL0",57210],["PMEVTYPER27_EL0",57211],["PMEVTYPER28_EL0",57212],["PMEVTYPER29_EL0",57213],["PMEVTYPER30_EL0",57214],["PMCCFILTR_EL0",57215],["VPIDR_EL2",57344],["MPUIR_EL2",57348],["VMPIDR_EL2",57349],["SCTLR_EL2",57472],["ACTLR_EL2",57473],["SCTLR2_EL2",57475],["HCR_EL2",57480],["MDCR_EL2",57481],["CPTR_EL2",57482],["HSTR_EL2",57483],["HFGRTR_EL2",57484],["HFGWTR_EL2",57485],["HFGITR_EL2",57486],["HACR_EL2",57487],["ZCR_EL2",57488],["TRFCR_EL2",57489],["HCRX_EL2",57490],["TRCITECR_EL2",57491],["SMPRIMAP_EL2",57493],["SMCR_EL2",57494],["SDER32_EL2",57497],["SCTLRMASK_EL2",57504],["ACTLRMASK_EL2",57505],["CPTRMASK_EL2",57506],["SCTLR2MASK_EL2",57507],["NVHCR_EL2",57512],["NVHCRX_EL2",57513],["NVHCRMASK_EL2",57516],["NVHCRXMASK_EL2",57517],["HCRMASK_EL2",57518],["HCRXMASK_EL2",57519],["TTBR0_EL2",57600],["TTBR1_EL2",57601],["TCR_EL2",57602],["TCR2_EL2",57603],["IRTBRU_EL2",57604],["IRTBRP_EL2",57605],["DPOTBR0_EL2",57606],["DPOTBR1_EL2",57607],["VTTBR_EL2",57608],["VTCR_EL2",57610],["LDSTT_EL2",57615],["VNCR_EL2",57616],["VNCCR_EL2",57617],["TPMIN0_EL2",57620],["TPMAX0_EL2",57621],["TPMIN1_EL2",57622],["TPMAX1_EL2",57623],["HDBSSBR_EL2",57626],["HDBSSPROD_EL2",57627],["HACDBSBR_EL2",57628],["HACDBSCONS_EL2",57629],["GCSCR_EL2",57640],["GCSPR_EL2",57641],["VSTTBR_EL2",57648],["VSTCR_EL2",57650],["TCRMASK_EL2",57658],["TCR2MASK_EL2",57659],["VTLBID0_EL2",57664],["VTLBID1_EL2",57665],["VTLBID2_EL2",57666],["VTLBID3_EL2",57667],["VTLBIDOS0_EL2",57672],["VTLBIDOS1_EL2",57673],["VTLBIDOS2_EL2",57674],["VTLBIDOS3_EL2",57675],["DACR32_EL2",57728],["HDFGRTR2_EL2",57736],["HDFGWTR2_EL2",57737],["HFGRTR2_EL2",57738],["HFGWTR2_EL2",57739],["HDFGRTR_EL2",57740],["HDFGWTR_EL2",57741],["HAFGRTR_EL2",57742],["HFGITR2_EL2",57743],["FGDTP0_EL2",57744],["FGDTP1_EL2",57745],["FGDTP2_EL2",57746],["FGDTP3_EL2",57747],["FGDTP4_EL2",57748],["FGDTP5_EL2",57749],["FGDTP6_EL2",57750],["FGDTP7_EL2",57751],["FGDTP8_EL2",57752],["FGDTP9_EL2",57753],["FGDTP10_EL2",57754],["FGDTP11_EL2",57755],["FGDTP12_EL2",57756],["FGDTP13_EL2",57757],["FGDTP14_EL2",57758],["FGDTP15_EL2",57759],["FGDTU0_EL2",57760],["FGDTU1_EL2",57761],["FGDTU2_EL2",57762],["FGDTU3_EL2",57763],["FGDTU4_EL2",57764],["FGDTU5_EL2",57765],["FGDTU6_EL2",57766],["FGDTU7_EL2",57767],["FGDTU8_EL2",57768],["FGDTU9_EL2",57769],["FGDTU10_EL2",57770],["FGDTU11_EL2",57771],["FGDTU12_EL2",57772],["FGDTU13_EL2",57773],["FGDTU14_EL2",57774],["FGDTU15_EL2",57775],["AFGDTP0_EL2",57776],["AFGDTP1_EL2",57777],["AFGDTP2_EL2",57778],["AFGDTP3_EL2",57779],["AFGDTP4_EL2",57780],["AFGDTP5_EL2",57781],["AFGDTP6_EL2",57782],["AFGDTP7_EL2",57783],["AFGDTP8_EL2",57784],["AFGDTP9_EL2",57785],["AFGDTP10_EL2",57786],["AFGDTP11_EL2",57787],["AFGDTP12_EL2",57788],["AFGDTP13_EL2",57789],["AFGDTP14_EL2",57790],["AFGDTP15_EL2",57791],["AFGDTU0_EL2",57792],["AFGDTU1_EL2",57793],["AFGDTU2_EL2",57794],["AFGDTU3_EL2",57795],["AFGDTU4_EL2",57796],["AFGDTU5_EL2",57797],["AFGDTU6_EL2",57798],["AFGDTU7_EL2",57799],["AFGDTU8_EL2",57800],["AFGDTU9_EL2",57801],["AFGDTU10_EL2",57802],["AFGDTU11_EL2",57803],["AFGDTU12_EL2",57804],["AFGDTU13_EL2",57805],["AFGDTU14_EL2",57806],["AFGDTU15_EL2",57807],["SPSR_EL2",57856],["ELR_EL2",57857],["STINDEX_EL2",57858],["TINDEX_EL2",57859],["SP_EL1",57864],["SPSR_irq",57880],["SPSR_abt",57881],["SPSR_und",57882],["SPSR_fiq",57883],["IFSR32_EL2",57985],["AFSR0_EL2",57992],["AFSR1_EL2",57993],["ESR_EL2",58000],["VSESR_EL2",58003],["FPEXC32_EL2",58008],["TFSR_EL2",58032],["FAR_EL2",58112],["HPFAR_EL2",58116],["PFAR_EL2",58117],["PRENR_EL2",58121],["PRSELR_EL2",58129],["PRBAR_EL2",58176],["PRLAR_EL2",58177],["PRBAR1_EL2",58180],["PRLAR1_EL2",58181],["PRBAR2_EL2",58184],["PRLAR2_EL2",58185],["PRBAR3_EL2",58188],["PRLAR3_EL2",58189],["PRBAR4_EL2",58192],["PRLAR4_EL2",58193],["PRBAR5_EL2",58196],["PRLAR5_EL2",58197],["PRBAR6_EL2",58200],["PRLAR6_EL2",58201],["PRBAR7_EL2",58204],["PRLAR7_EL2",58205],["PRBAR8_EL2",58208],["PRLAR8_EL2",58209],["PRBAR9_EL2",58212],["PRLAR9_EL2",58213],["PRBAR10_EL2",58216],["PRLAR10_EL2",58217],["PRBAR11_EL2",58220],["PRLAR11_EL2",58221],["PRBAR12_EL2",58224],["PRLAR12_EL2",58225],["PRBAR13_EL2",58228],["PRLAR13_EL2",58229],["PRBAR14_EL2",58232],["PRLAR14_EL2",58233],["PRBAR15_EL2",58236],["PRLAR15_EL2",58237],["PMSCR_EL2",58568],["PMBSR_EL2",58579],["TRBSR_EL2",58587],["MAIR2_EL2",58633],["MAIR_EL2",58640],["PIRE0_EL2",58642],["PIR_EL2",58643],["POR_EL2",58644],["S2PIR_EL2",58645],["TTTBRU_EL2",58646],["TTTBRP_EL2",58647],["AMAIR_EL2",58648],["AMAIR2_EL2",58649],["MPAMHCR_EL2",58656],["MPAMVPMV_EL2",58657],["MPAM2_EL2",58664],["MPAMCTL_EL2",58666],["MPAMBW2_EL2",58668],["MPAMBWCAP_EL2",58670],["MPAMVPM0_EL2",58672],["MPAMVPM1_EL2",58673],["MPAMVPM2_EL2",58674],["MPAMVPM3_EL2",58675],["MPAMVPM4_EL2",58676],["MPAMVPM5_EL2",58677],["MPAMVPM6_EL2",58678],["MPAMVPM7_EL2",58679],["MPAMVIDCR_EL2",58680],["MPAMVIDSR_EL2",58681],["MECID_P0_EL2",58688],["MECID_A0_EL2",58689],["MECID_P1_EL2",58690],["MECID_A1_EL2",58691],["VMECID_P_EL2",58696],["VMECID_A_EL2",58697],["VBAR_EL2",58880],["RMR_EL2",58882],["VDISR_EL2",58889],["ICH_AP0R0_EL2",58944],["ICH_AP0R1_EL2",58945],["ICH_AP0R2_EL2",58946],["ICH_AP0R3_EL2",58947],["ICH_APR_EL2",58948],["ICH_AP1R0_EL2",58952],["ICH_AP1R1_EL2",58953],["ICH_AP1R2_EL2",58954],["ICH_AP1R3_EL2",58955],["ICH_HFGRTR_EL2",58956],["ICC_SRE_EL2",58957],["ICH_HFGWTR_EL2",58958],["ICH_HFGITR_EL2",58959],["ICH_PPI_DVIR0_EL2",58960],["ICH_PPI_DVIR1_EL2",58961],["ICH_PPI_ENABLER0_EL2",58962],["ICH_PPI_ENABLER1_EL2",58963],["ICH_PPI_PENDR0_EL2",58964],["ICH_PPI_PENDR1_EL2",58965],["ICH_PPI_ACTIVER0_EL2",58966],["ICH_PPI_ACTIVER1_EL2",58967],["ICH_HCR_EL2",58968],["ICH_VCTLR_EL2",58972],["ICH_CONTEXTR_EL2",58974],["ICH_VMCR_EL2",58975],["ICH_LR0_EL2",58976],["ICH_LR1_EL2",58977],["ICH_LR2_EL2",58978],["ICH_LR3_EL2",58979],["ICH_LR4_EL2",58980],["ICH_LR5_EL2",58981],["ICH_LR6_EL2",58982],["ICH_LR7_EL2",58983],["ICH_LR8_EL2",58984],["ICH_LR9_EL2",58985],["ICH_LR10_EL2",58986],["ICH_LR11_EL2",58987],["ICH_LR12_EL2",58988],["ICH_LR13_EL2",58989],["ICH_LR14_EL2",58990],["ICH_LR15_EL2",58991],["ICH_PPI_PRIORITYR0_EL2",58992],["ICH_PPI_PRIORITYR1_EL2",58993],["ICH_PPI_PRIORITYR2_EL2",58994],["ICH_PPI_PRIORITYR3_EL2",58995],["ICH_PPI_PRIORITYR4_EL2",58996],["ICH_PPI_PRIORITYR5_EL2",58997],["ICH_PPI_PRIORITYR6_EL2",58998],["ICH_PPI_PRIORITYR7_EL2",58999],["ICH_PPI_PRIORITYR8_EL2",59000],["ICH_PPI_PRIORITYR9_EL2",59001],["ICH_PPI_PRIORITYR10_EL2",59002],["ICH_PPI_PRIORITYR11_EL2",59003],["ICH_PPI_PRIORITYR12_EL2",59004],["ICH_PPI_PRIORITYR13_EL2",59005],["ICH_PPI_PRIORITYR14_EL2",59006],["ICH_PPI_PRIORITYR15_EL2",59007],["TPIDR3_EL2",59008],["CONTEXTIDR_EL2",59009],["TPIDR_EL2",59010],["SCXTNUM_EL2",59015],["AMEVCNTVOFF00_EL2",59072],["AMEVCNTVOFF01_EL2",59073],["AMEVCNTVOFF02_EL2",59074],["AMEVCNTVOFF03_EL2",59075],["AMEVCNTVOFF04_EL2",59076],["AMEVCNTVOFF05_EL2",59077],["AMEVCNTVOFF06_EL2",59078],["AMEVCNTVOFF07_EL2",59079],["AMEVCNTVOFF08_EL2",59080],["AMEVCNTVOFF09_EL2",59081],["AMEVCNTVOFF010_EL2",59082],["AMEVCNTVOFF011_EL2",59083],["AMEVCNTVOFF012_EL2",59084],["AMEVCNTVOFF013_EL2",59085],["AMEVCNTVOFF014_EL2",59086],["AMEVCNTVOFF015_EL2",59087],["AMEVCNTVOFF10_EL2",59088],["AMEVCNTVOFF11_EL2",59089],["AMEVCNTVOFF12_EL2",59090],["AMEVCNTVOFF13_EL2",59091],["AMEVCNTVOFF14_EL2",59092],["AMEVCNTVOFF15_EL2",59093],["AMEVCNTVOFF16_EL2",59094],["AMEVCNTVOFF17_EL2",59095],["AMEVCNTVOFF18_EL2",59096],["AMEVCNTVOFF19_EL2",59097],["AMEVCNTVOFF110_EL2",59098],["AMEVCNTVOFF111_EL2",59099],["AMEVCNTVOFF112_EL2",59100],["AMEVCNTVOFF113_EL2",59101],["AMEVCNTVOFF114_EL2",59102],["AMEVCNTVOFF115_EL2",59103],["CNTVOFF_EL2",59139],["CNTSCALE_EL2",59140],["CNTISCALE_EL2",59141],["CNTPOFF_EL2",59142],["CNTVFRQ_EL2",59143],["CNTHCTL_EL2",59144],["CNTHP_TVAL_EL2",59152],["CNTHP_CTL_EL2",59153],["CNTHP_CVAL_EL2",59154],["CNTHV_TVAL_EL2",59160],["CNTHV_CTL_EL2",59161],["CNTHV_CVAL_EL2",59162],["CNTHVS_TVAL_EL2",59168],["CNTHVS_CTL_EL2",59169],["CNTHVS_CVAL_EL2",59170],["CNTHPS_TVAL_EL2",59176],["CNTHPS_CTL_EL2",59177],["CNTHPS_CVAL_EL2",59178],["SCTLR_EL12",59520],["ACTLR_EL12",59521],["CPACR_EL12",59522],["SCTLR2_EL12",59523],["ZCR_EL12",59536],["TRFCR_EL12",59537],["TRCITECR_EL12",59539],["SMCR_EL12",59542],["SCTLRMASK_EL12",59552],["ACTLRMASK_EL12",59553],["CPACRMASK_EL12",59554],["SCTLR2MASK_EL12",59555],["TTBR0_EL12",59648],["TTBR1_EL12",59649],["TCR_EL12",59650],["TCR2_EL12",59651],["IRTBRU_EL12",59652],["IRTBRP_EL12",59653],["DPOTBR0_EL12",59654],["DPOTBR1_EL12",59655],["LDSTT_EL12",59663],["TPMIN0_EL12",59668],["TPMAX0_EL12",59669],["TPMIN1_EL12",59670],["TPMAX1_EL12",59671],["GCSCR_EL12",59688],["GCSPR_EL12",59689],["TCRMASK_EL12",59706],["TCR2MASK_EL12",59707],["FGDTP0_EL12",59792],["FGDTP1_EL12",59793],["FGDTP2_EL12",59794],["FGDTP3_EL12",59795],["FGDTP4_EL12",59796],["FGDTP5_EL12",59797],["FGDTP6_EL12",59798],["FGDTP7_EL12",59799],["FGDTP8_EL12",59800],["FGDTP9_EL12",59801],["FGDTP10_EL12",59802],["FGDTP11_EL12",59803],["FGDTP12_EL12",59804],["FGDTP13_EL12",59805],["FGDTP14_EL12",59806],["FGDTP15_EL12",59807],["FGDTU0_EL12",59808],["FGDTU1_EL12",59809],["FGDTU2_EL12",59810],["FGDTU3_EL12",59811],["FGDTU4_EL12",59812],["FGDTU5_EL12",59813],["FGDTU6_EL12",59814],["FGDTU7_EL12",59815],["FGDTU8_EL12",59816],["FGDTU9_EL12",59817],["FGDTU10_EL12",59818],["FGDTU11_EL12",59819],["FGDTU12_EL12",59820],["FGDTU13_EL12",59821],["FGDTU14_EL12",59822],["FGDTU15_EL12",59823],["AFGDTP0_EL12",59824],["AFGDTP1_EL12",59825],["AFGDTP2_EL12",59826],["AFGDTP3_EL12",59827],["AFGDTP4_EL12",59828],["AFGDTP5_EL12",59829],["AFGDTP6_EL12",59830],["AFGDTP7_EL12",59831],["AFGDTP8_EL12",59832],["AFGDTP9_EL12",59833],["AFGDTP10_EL12",59834],["AFGDTP11_EL12",59835],["AFGDTP12_EL12",59836],["AFGDTP13_EL12",59837],["AFGDTP14_EL12",59838],["AFGDTP15_EL12",59839],["AFGDTU0_EL12",59840],["AFGDTU1_EL12",59841],["AFGDTU2_EL12",59842],["AFGDTU3_EL12",59843],["AFGDTU4_EL12",59844],["AFGDTU5_EL12",59845],["AFGDTU6_EL12",59846],["AFGDTU7_EL12",59847],["AFGDTU8_EL12",59848],["AFGDTU9_EL12",59849],["AFGDTU10_EL12",59850],["AFGDTU11_EL12",59851],["AFGDTU12_EL12",59852],["AFGDTU13_EL12",59853],["AFGDTU14_EL12",59854],["AFGDTU15_EL12",59855],["SPSR_EL12",59904],["ELR_EL12",59905],["STINDEX_EL12",59906],["TINDEX_EL12",59907],["AFSR0_EL12",60040],["AFSR1_EL12",60041],["ESR_EL12",60048],["TFSR_EL12",60080],["FAR_EL12",60160],["PFAR_EL12",60165],["PMSCR_EL12",60616],["PMBSR_EL12",60627],["TRBSR_EL12",60635],["MAIR_EL12",60688],["MAIR2_EL12",60689],["PIRE0_EL12",60690],["PIR_EL12",60691],["POR_EL12",60692],["TTTBRU_EL12",60694],["TTTBRP_EL12",60695],["AMAIR_EL12",60696],["AMAIR2_EL12",60697],["MPAM1_EL12",60712],["MPAMCTL_EL12",60714],["MPAMBW1_EL12",60716],["VBAR_EL12",60928],["TPIDR3_EL12",61056],["CONTEXTIDR_EL12",61057],["SCXTNUM_EL12",61063],["CNTKCTL_EL12",61192],["CNTP_TVAL_EL02",61200],["CNTP_CTL_EL02",61201],["CNTP_CVAL_EL02",61202],["CNTV_TVAL_EL02",61208],["CNTV_CTL_EL02",61209],["CNTV_CVAL_EL02",61210],["SCTLR_EL3",61568],["ACTLR_EL3",61569],["SCTLR2_EL3",61571],["SCR_EL3",61576],["SDER32_EL3",61577],["CPTR_EL3",61578],["FGWTE3_EL3",61581],["ZCR_EL3",61584],["SMCR_EL3",61590],["MDCR_EL3",61593],["TTBR0_EL3",61696],["TCR_EL3",61698],["IRTBRP_EL3",61701],["DPOTBR0_EL3",61702],["GPTBR_EL3",61708],["GPCBW_EL3",61709],["GPCCR_EL3",61710],["GCSCR_EL3",61736],["GCSPR_EL3",61737],["FGDTP0_EL3",61840],["FGDTP1_EL3",61841],["FGDTP2_EL3",61842],["FGDTP3_EL3",61843],["FGDTP4_EL3",61844],["FGDTP5_EL3",61845],["FGDTP6_EL3",61846],["FGDTP7_EL3",61847],["FGDTP8_EL3",61848],["FGDTP9_EL3",61849],["FGDTP10_EL3",61850],["FGDTP11_EL3",61851],["FGDTP12_EL3",61852],["FGDTP13_EL3",61853],["FGDTP14_EL3",61854],["FGDTP15_EL3",61855],["AFGDTP0_EL3",61872],["AFGDTP1_EL3",61873],["AFGDTP2_EL3",61874],["AFGDTP3_EL3",61875],["AFGDTP4_EL3",61876],["AFGDTP5_EL3",61877],["AFGDTP6_EL3",61878],["AFGDTP7_EL3",61879],["AFGDTP8_EL3",61880],["AFGDTP9_EL3",61881],["AFGDTP10_EL3",61882],["AFGDTP11_EL3",61883],["AFGDTP12_EL3",61884],["AFGDTP13_EL3",61885],["AFGDTP14_EL3",61886],["AFGDTP15_EL3",61887],["SPSR_EL3",61952],["ELR_EL3",61953],["STINDEX_EL3",61954],["TINDEX_EL3",61955],["SP_EL2",61960],["AFSR0_EL3",62088],["AFSR1_EL3",62089],["ESR_EL3",62096],["VSESR_EL3",62099],["TFSR_EL3",62128],["FAR_EL3",62208],["MFAR_EL3",62213],["PMBSR_EL3",62675],["TRBSR_EL3",62683],["MAIR2_EL3",62729],["MAIR_EL3",62736],["PIR_EL3",62739],["POR_EL3",62740],["TTTBRP_EL3",62743],["AMAIR_EL3",62744],["AMAIR2_EL3",62745],["MPAM3_EL3",62760],["MPAMCTL_EL3",62762],["MPAMBW3_EL3",62764],["MPAMVIDSR_EL3",62777],["MECID_RL_A_EL3",62801],["VBAR_EL3",62976],["RMR_EL3",62978],["VDISR_EL3",62985],["ICC_APR_EL3",63040],["ICC_PCR_EL3",63041],["ICC_PPI_DOMAINR0_EL3",63044],["ICC_PPI_DOMAINR1_EL3",63045],["ICC_PPI_DOMAINR2_EL3",63046],["ICC_PPI_DOMAINR3_EL3",63047],["ICC_CR0_EL3",63048],["ICC_CTLR_EL3",63076],["ICC_SRE_EL3",63077],["ICC_IGRPEN1_EL3",63079],["TPIDR3_EL3",63104],["TPIDR_EL3",63106],["SCXTNUM_EL3",63111],["CNTPS_TVAL_EL1",65296],["CNTPS_CTL_EL1",65297],["CNTPS_CVAL_EL1",65298]]}
{"kind":"words","words":[["ALLINT",8],["PM",72]]}
{"kind":"words","words":[["UAO",3],["PAN",4],["SPSel",5],["SSBS",25],["DIT",26],["TCO",28],["DAIFSet",30],["DAIFClr",31]]}
{"kind":"words","words":[["sm",0]]}
{"kind":"words","words":[["SVCRSM",1],["SVCRZA",2],["SVCRSMZA",3]]}
{"kind":"runs","runs":[[1,25,1,0,1]]}
{"kind":"runs","runs":[[1,10,1,0,1]]}
{"kind":"runs","runs":[[1,27,1,0,1]]}
{"kind":"runs","runs":[[1,26,1,0,1]]}
{"kind":"runs","runs":[[1,39,1,0,1]]}
{"kind":"runs","runs":[[16,0,1,619,1]]}
{"kind":"runs","runs":[[15,1,1,619,1],[1,0,1,634,1]]}
{"kind":"words","words":[["pldl1keep",0],["pldl1strm",1],["pldl2keep",2],["pldl2strm",3],["pldl3keep",4],["pldl3strm",5],["pstl1keep",8],["pstl1strm",9],["pstl2keep",10],["pstl2strm",11],["pstl3keep",12],["pstl3strm",13]]}
{"kind":"words","words":[["pldl1keep",0],["pldl1strm",1],["pldl2keep",2],["pldl2strm",3],["pldl3keep",4],["pldl3strm",5],["pldslckeep",6],["pldslcstrm",7],["plil1keep",8],["plil1strm",9],["plil2keep",10],["plil2strm",11],["plil3keep",12],["plil3strm",13],["plislckeep",14],["plislcstrm",15],["pstl1keep",16],["pstl1strm",17],["pstl2keep",18],["pstl2strm",19],["pstl3keep",20],["pstl3strm",21],["pstslckeep",22],["pstslcstrm",23]]}
{"kind":"words","words":[["pldkeep",0],["pstkeep",1],["pldstrm",4],["pststrm",5]]}
{"kind":"runs","runs":[[33,0,1,0,1]],"symbols":"label"}
{"kind":"runs","runs":[[65,0,1,0,1]],"symbols":"label"}
{"kind":"words","words":[["ph",0]]}
{"kind":"runs","runs":[[1,-8,1,0,1]]}
{"kind":"runs","runs":[[1,-16,1,0,1]]}
{"kind":"runs","runs":[[1,-4,1,0,1]]}
{"kind":"runs","runs":[[1,5,1,0,1]]}
{"kind":"words","words":[["keep",0],["strm",1]]}
{"kind":"words","words":[["cdia",0],["cdnmia",1]]}
{"kind":"words","words":[["ipas2e1os",0],["ipas2e1",1],["ripas2e1",2],["ripas2e1os",3],["ipas2le1os",4],["ipas2le1",5],["ripas2le1",6],["ripas2le1os",7]]}
{"kind":"words","words":[["ripas2le1is",0],["ripas2le1",4]]}
{"kind":"words","words":[["ipas2le1is",0],["vale2os",1],["rvale2is",2],["vale2is",3],["ipas2le1",4],["rvale2os",5],["rvale2",6],["vale2",7]]}
{"kind":"words","words":[["ripas2e1is",0],["ripas2e1",4]]}
{"kind":"words","words":[["ipas2e1is",0],["vae2os",1],["rvae2is",2],["vae2is",3],["ipas2e1",4],["rvae2os",5],["rvae2",6],["vae2",7]]}
{"kind":"words","words":[["vale1",0],["vale2",4],["vale3",6]]}
{"kind":"words","words":[["vae1",0],["vae2",4],["vae3",6]]}
{"kind":"words","words":[["rvale1",0],["rvale2",4],["rvale3",6]]}
{"kind":"words","words":[["rvae1",0],["rvae2",4],["rvae3",6]]}
{"kind":"words","words":[["rvale1os",0],["rvale2os",4],["rvale3os",6]]}
{"kind":"words","words":[["rvae1os",0],["rvae2os",4],["rvae3os",6]]}
{"kind":"words","words":[["vale1is",0],["vale2is",4],["vale3is",6]]}
{"kind":"words","words":[["vae1is",0],["vae2is",4],["vae3is",6]]}
{"kind":"words","words":[["rvale1is",0],["rvale2is",4],["rvale3is",6]]}
{"kind":"words","words":[["rvae1is",0],["rvae2is",4],["rvae3is",6]]}
{"kind":"words","words":[["vaale1os",1],["rvaale1is",2],["vaale1is",3],["rvaale1os",5],["rvaale1",6],["vaale1",7]]}
{"kind":"words","words":[["vale1os",0],["vale2os",4],["vale3os",6]]}
{"kind":"words","words":[["vaae1os",1],["rvaae1is",2],["vaae1is",3],["rvaae1os",5],["rvaae1",6],["vaae1",7]]}
{"kind":"words","words":[["vae1os",0],["vae2os",4],["vae3os",6]]}
{"kind":"words","words":[["rvae1osnxs",0],["rvae2osnxs",4],["rvae3osnxs",6]]}
{"kind":"words","words":[["vae1osnxs",0],["vae2osnxs",4],["vae3osnxs",6]]}
{"kind":"words","words":[["rvaae1is",8],["rvaae1isnxs",9]]}
{"kind":"words","words":[["rvaae1os",8],["rvaae1osnxs",9]]}
{"kind":"words","words":[["vaae1os",8],["vaae1osnxs",9]]}
{"kind":"words","words":[["rvale1osnxs",0],["rvale2osnxs",4],["rvale3osnxs",6]]}
{"kind":"words","words":[["vale1osnxs",0],["vale2osnxs",4],["vale3osnxs",6]]}
{"kind":"words","words":[["rvaale1os",8],["rvaale1osnxs",9]]}
{"kind":"words","words":[["vaale1os",8],["vaale1osnxs",9]]}
{"kind":"words","words":[["ripas2le1osnxs",4],["rpalosnxs",6]]}
{"kind":"words","words":[["ripas2e1osnxs",4],["rpaosnxs",6]]}
{"kind":"words","words":[["ripas2le1os",4],["rpalos",6]]}
{"kind":"words","words":[["ripas2le1",8],["ripas2le1nxs",9]]}
{"kind":"words","words":[["ipas2le1",8],["ipas2le1nxs",9]]}
{"kind":"words","words":[["ipas2le1os",8],["ipas2le1osnxs",9]]}
{"kind":"words","words":[["ripas2e1os",4],["rpaos",6]]}
{"kind":"words","words":[["ripas2e1",8],["ripas2e1nxs",9]]}
{"kind":"words","words":[["ipas2e1",8],["ipas2e1nxs",9]]}
{"kind":"words","words":[["ipas2e1os",8],["ipas2e1osnxs",9]]}
{"kind":"words","words":[["ripas2le1is",8],["ripas2le1isnxs",9]]}
{"kind":"words","words":[["ipas2le1is",8],["ipas2le1isnxs",9]]}
{"kind":"words","words":[["ripas2e1is",8],["ripas2e1isnxs",9]]}
{"kind":"words","words":[["ipas2e1is",8],["ipas2e1isnxs",9]]}
{"kind":"words","words":[["vmalle1nxs",0],["alle2nxs",4],["alle3nxs",6]]}
{"kind":"words","words":[["vale1nxs",0],["vale2nxs",4],["vale3nxs",6]]}
{"kind":"words","words":[["vmallws2e1",8],["vmallws2e1nxs",9]]}
{"kind":"words","words":[["vae1nxs",0],["vae2nxs",4],["vae3nxs",6]]}
{"kind":"words","words":[["vmalls12e1is",8],["vmalls12e1isnxs",9]]}
{"kind":"words","words":[["rvale1nxs",0],["rvale2nxs",4],["rvale3nxs",6]]}
{"kind":"words","words":[["rvae1nxs",0],["rvae2nxs",4],["rvae3nxs",6]]}
{"kind":"words","words":[["alle1is",8],["alle1isnxs",9]]}
{"kind":"words","words":[["zva",4],["cvac",10],["cvau",11],["cvap",12],["cvadp",13],["civac",14]]}
{"kind":"words","words":[["vmalle1isnxs",0],["alle2isnxs",4],["alle3isnxs",6]]}
{"kind":"words","words":[["vale1isnxs",0],["vale2isnxs",4],["vale3isnxs",6]]}
{"kind":"words","words":[["igdvac",6],["cigdvaps",15]]}
{"kind":"words","words":[["vmallws2e1is",8],["vmallws2e1isnxs",9]]}
{"kind":"words","words":[["vae1isnxs",0],["vae2isnxs",4],["vae3isnxs",6]]}
{"kind":"words","words":[["ivac",6],["civaps",15]]}
{"kind":"words","words":[["vmalle1osnxs",0],["alle2osnxs",4],["alle3osnxs",6]]}
{"kind":"words","words":[["rvale1isnxs",0],["rvale2isnxs",4],["rvale3isnxs",6]]}
{"kind":"words","words":[["isw",6],["csw",10],["cisw",14]]}
{"kind":"words","words":[["vmalle1is",0],["alle2is",4],["alle3is",6]]}
{"kind":"words","words":[["rvae1isnxs",0],["rvae2isnxs",4],["rvae3isnxs",6]]}
{"kind":"words","words":[["vmalle1os",0],["alle2os",4],["alle3os",6]]}
{"kind":"words","words":[["vaale1",8],["vaale1nxs",9]]}
{"kind":"words","words":[["igdsw",6],["cgdsw",10],["cigdsw",14]]}
{"kind":"words","words":[["igsw",6],["cgsw",10],["cigsw",14]]}
{"kind":"words","words":[["vmalle1",0],["alle2",4],["alle3",6]]}
{"kind":"words","words":[["cdhm",0],["vdhm",4],["ldhm",6]]}
{"kind":"words","words":[["cddi",0],["vddi",4],["lddi",6]]}
{"kind":"words","words":[["vmallws2e1os",8],["vmallws2e1osnxs",9]]}
{"kind":"words","words":[["vaae1",8],["vaae1nxs",9]]}
{"kind":"words","words":[["cigdvac",3],["cigdpapa",6]]}
{"kind":"words","words":[["s1e1w",0],["s1e2w",4],["s1e3w",6]]}
{"kind":"words","words":[["s1e1r",0],["s1e2r",4],["s1e3r",6]]}
{"kind":"words","words":[["perme1isnxs",0],["perme2isnxs",4],["perme3isnxs",6]]}
{"kind":"words","words":[["civac",3],["cipapa",6]]}
{"kind":"words","words":[["cdrcfg",0],["vdrcfg",4],["ldrcfg",6]]}
{"kind":"words","words":[["vmalls12e1os",8],["vmalls12e1osnxs",9]]}
{"kind":"words","words":[["aside1",8],["aside1nxs",9]]}
{"kind":"words","words":[["s1e1a",0],["s1e2a",4],["s1e3a",6]]}
{"kind":"words","words":[["cipae",0],["cigdpae",7]]}
{"kind":"words","words":[["alle1osnxs",4],["paallosnxs",6]]}
{"kind":"words","words":[["perme1",0],["perme2",4],["perme3",6]]}
{"kind":"words","words":[["cdpend",0],["vdpend",4],["ldpend",6]]}
{"kind":"words","words":[["cdaff",0],["vdaff",4],["ldaff",6]]}
{"kind":"words","words":[["perme1is",0],["perme2is",4],["perme3is",6]]}
{"kind":"words","words":[["alle1os",4],["paallos",6]]}
{"kind":"words","words":[["rvaale1",8],["rvaale1nxs",9]]}
{"kind":"words","words":[["s1e1r",8],["s1e1rp",9]]}
{"kind":"words","words":[["cvaoc",11],["civaoc",15]]}
{"kind":"words","words":[["gva",4],["cgvac",10],["cgvap",12],["cgvadp",13],["cigvac",14]]}
{"kind":"words","words":[["s1e1w",8],["s1e1wp",9]]}
{"kind":"words","words":[["alle1",4],["paall",6]]}
{"kind":"words","words":[["perme1os",0],["perme2os",4],["perme3os",6]]}
{"kind":"words","words":[["cdpri",0],["vdpri",4],["ldpri",6]]}
{"kind":"words","words":[["s1e2r",0],["s1e2w",1],["s12e1r",4],["s12e1w",5],["s12e0r",6],["s12e0w",7]]}
{"kind":"words","words":[["cden",0],["vden",4],["lden",6]]}
{"kind":"words","words":[["perme1nxs",0],["perme2nxs",4],["perme3nxs",6]]}
{"kind":"words","words":[["alle1nxs",4],["paallnxs",6]]}
{"kind":"words","words":[["rvaae1",8],["rvaae1nxs",9]]}
{"kind":"words","words":[["gbva",4],["cgdvaoc",11],["cigdvaoc",15]]}
{"kind":"words","words":[["zgbva",4],["cgdvac",10],["cgdvap",12],["cgdvadp",13],["cigdvac",14]]}
{"kind":"words","words":[["s1e1r",0],["s1e1w",1],["s1e0r",2],["s1e0w",3]]}
{"kind":"words","words":[["vmalls12e1",8],["vmalls12e1nxs",9]]}
{"kind":"words","words":[["alle1os",1],["alle1is",3],["alle1",7],["alle1osnxs",9],["alle1isnxs",11],["alle1nxs",15]]}
{"kind":"words","words":[["permae1os",1],["permae1is",3],["permae1",7],["permae1osnxs",9],["permae1isnxs",11],["permae1nxs",15]]}
{"kind":"words","words":[["cddis",0],["vddis",4],["lddis",6]]}
{"kind":"words","words":[["perme1osnxs",0],["perme2osnxs",4],["perme3osnxs",6]]}
{"kind":"words","words":[["vaale1is",8],["vaale1isnxs",9]]}
{"kind":"words","words":[["zva",1],["gva",3],["gzva",4],["zgbva",5],["gbva",7]]}
{"kind":"words","words":[["s1e0r",8],["s1e1a",9]]}
{"kind":"runs","runs":[[8,0,1,0,1],[5,11,1,11,1]]}
{"kind":"runs","runs":[[13,3,1,3,1]]}
{"kind":"words","words":[["aside1os",1],["aside1is",3],["aside1",7],["aside1osnxs",9],["aside1isnxs",11],["aside1nxs",15]]}
{"kind":"runs","runs":[[7,0,1,0,1],[2,11,2,11,2],[2,14,1,14,1]]}
{"kind":"words","words":[["vaae1is",8],["vaae1isnxs",9]]}
{"kind":"words","words":[["ialluis",1],["iallu",5]]}
{"kind":"runs","runs":[[8,0,1,0,1],[6,10,1,10,1]]}
{"kind":"runs","runs":[[3,0,2,0,2],[2,5,1,5,1],[3,8,2,8,2],[2,13,1,13,1]]}
{"kind":"words","words":[["aside1is",8],["aside1isnxs",9]]}
{"kind":"words","words":[["sys",0],["ack",1]]}
{"kind":"runs","runs":[[7,0,1,0,1],[8,8,1,8,1]]}
{"kind":"runs","runs":[[3,0,4,0,4],[7,9,1,9,1]]}
{"kind":"runs","runs":[[3,0,2,0,2],[2,5,1,5,1],[8,8,1,8,1]]}
{"kind":"runs","runs":[[4,0,2,0,2]]}
{"kind":"words","words":[["rvaale1is",8],["rvaale1isnxs",9]]}
{"kind":"words","words":[["ivac",1],["isw",2],["igvac",3],["igsw",4],["igdvac",5],["igdsw",6]]}
{"kind":"runs","runs":[[10,0,1,0,1],[5,11,1,11,1]]}
{"kind":"runs","runs":[[6,0,1,0,1],[2,7,2,7,2],[6,10,1,10,1]]}
{"kind":"runs","runs":[[5,3,1,3,1]]}
{"kind":"words","words":[["cdeoi",0]]}
{"kind":"words","words":[["alle1",4],["vmalle1",5]]}
{"kind":"words","words":[["vpide1",6],["vpmge1",7]]}
{"kind":"runs","runs":[[4,0,1,0,1],[3,5,1,5,1]]}
{"kind":"runs","runs":[[6,0,1,0,1],[3,7,1,7,1],[3,11,1,11,1],[1,15,1,15,1]]}
{"kind":"runs","runs":[[4,4,1,4,1]]}
{"kind":"words","words":[["ivau",0]]}
{"kind":"runs","runs":[[8,0,1,0,1],[2,11,2,11,2],[2,14,1,14,1]]}
{"kind":"runs","runs":[[6,0,1,0,1],[2,7,3,7,3],[4,11,1,11,1]]}
{"kind":"words","words":[["rctx",0]]}
{"kind":"runs","runs":[[12,0,1,0,1],[3,13,1,13,1]]}
{"kind":"runs","runs":[[2,0,2,0,2],[2,3,1,3,1],[2,6,1,6,1],[6,10,1,10,1]]}
{"kind":"words","words":[["alle1os",8],["alle1osnxs",9]]}
{"kind":"words","words":[["alle1os",1],["alle1is",3],["alle1osnxs",9],["alle1isnxs",11]]}
{"kind":"words","words":[["vmalle1isnxs",0],["alle2isnxs",4]]}
{"kind":"words","words":[["vmalle1osnxs",0],["alle2osnxs",4]]}
{"kind":"words","words":[["vmalle1is",0],["alle2is",4]]}
{"kind":"words","words":[["aside1os",8],["aside1osnxs",9]]}
{"kind":"words","words":[["vmalle1os",0],["alle2os",4]]}
{"kind":"runs","runs":[[16384,-32768,4,-8192,1]],"symbols":"label"}
{"kind":"runs","runs":[[32,32,1,32,1]]}
{"kind":"words","words":[["nb",0]]}
{"kind":"runs","runs":[[8,0,2,619,2]]}
{"kind":"runs","runs":[[8,1,2,619,2]]}
{"kind":"runs","runs":[[1,7,1,0,1]]}
{"kind":"runs","runs":[[2,0,1,17,17],[2,2,1,68,68]]}
{"kind":"runs","runs":[[2,0,1,85,85]]}
{"kind":"runs","runs":[[2,0,1,51,51],[2,0,2,153,51]]}
{"kind":"runs","runs":[[3,1,1,51,51],[1,3,1,204,1]]}
{"kind":"runs","runs":[[1,0,1,119,1],[1,0,1,187,1],[2,0,1,221,17]]}
{"kind":"runs","runs":[[1,1,1,119,1],[2,1,1,187,34],[1,2,1,238,1]]}
{"kind":"runs","runs":[[2,2,1,119,68],[1,3,1,221,1],[1,3,1,238,1]]}
{"kind":"runs","runs":[[2,0,1,1,1],[2,2,1,4,4],[2,4,1,16,16],[2,6,1,64,64]]}
{"kind":"runs","runs":[[1,0,1,3,1],[2,0,1,5,1],[2,0,1,9,1],[2,2,-2,12,5],[2,1,1,18,2],[2,3,-3,24,9],[2,1,1,34,2],[2,3,1,40,8],[2,0,1,65,1],[2,2,1,68,4],[2,4,1,80,16],[2,0,1,129,1],[2,2,1,132,4],[2,4,1,144,16],[1,6,1,192,1]]}
{"kind":"runs","runs":[[2,1,1,3,2],[2,2,1,6,3],[1,3,1,10,1],[2,3,1,12,5],[1,4,1,18,1],[1,4,1,20,1],[2,4,1,24,9],[1,5,1,34,1],[1,5,1,36,1],[1,5,1,40,1],[2,5,1,48,17],[1,6,1,66,1],[1,6,1,68,1],[1,6,1,72,1],[1,6,1,80,1],[2,6,1,96,33],[1,7,1,130,1],[1,7,1,132,1],[1,7,1,136,1],[1,7,1,144,1],[1,7,1,160,1],[1,7,1,192,1]]}
{"kind":"runs","runs":[[1,0,1,7,1],[1,0,1,11,1],[2,0,1,13,1],[1,0,1,19,1],[2,0,1,21,1],[2,0,1,25,1],[2,2,-2,28,7],[2,0,1,37,1],[2,0,1,41,1],[2,2,-2,44,5],[2,1,1,50,2],[2,3,-3,56,11],[2,0,1,69,1],[2,0,1,73,1],[2,2,-2,76,5],[2,1,1,82,2],[2,3,-3,88,9],[2,1,1,98,2],[2,3,1,104,8],[1,0,1,131,1],[2,0,1,133,1],[2,0,1,137,1],[2,2,-2,140,5],[2,1,1,146,2],[2,3,-3,152,9],[2,1,1,162,2],[2,3,1,168,8],[2,0,1,193,1],[2,2,1,196,4],[2,4,1,208,16]]}
{"kind":"runs","runs":[[1,1,1,7,1],[2,1,1,11,2],[2,2,-1,14,5],[1,2,1,21,1],[2,2,1,22,3],[1,3,1,26,1],[2,3,-2,28,7],[1,2,1,37,1],[2,2,1,38,3],[1,3,1,42,1],[2,3,1,44,5],[1,4,1,50,1],[1,4,1,52,1],[2,4,-3,56,11],[1,2,1,69,1],[2,2,1,70,3],[1,3,1,74,1],[2,3,1,76,5],[1,4,1,82,1],[1,4,1,84,1],[2,4,1,88,9],[1,5,1,98,1],[1,5,1,100,1],[1,5,1,104,1],[2,5,-4,112,19],[1,2,1,133,1],[2,2,1,134,3],[1,3,1,138,1],[2,3,1,140,5],[1,4,1,146,1],[1,4,1,148,1],[2,4,1,152,9],[1,5,1,162,1],[1,5,1,164,1],[1,5,1,168,1],[2,5,1,176,17],[1,6,1,194,1],[1,6,1,196,1],[1,6,1,200,1],[1,6,1,208,1],[1,6,1,224,1]]}
{"kind":"runs","runs":[[2,2,1,7,4],[1,3,1,13,1],[2,3,1,14,5],[1,4,1,21,1],[1,4,1,22,1],[1,4,1,25,1],[1,4,1,26,1],[2,4,1,28,7],[1,5,1,37,1],[1,5,1,38,1],[1,5,1,41,1],[1,5,1,42,1],[1,5,1,44,1],[1,5,1,49,1],[1,5,1,50,1],[1,5,1,52,1],[2,5,1,56,11],[1,6,1,69,1],[1,6,1,70,1],[1,6,1,73,1],[1,6,1,74,1],[1,6,1,76,1],[1,6,1,81,1],[1,6,1,82,1],[1,6,1,84,1],[1,6,1,88,1],[1,6,1,97,1],[1,6,1,98,1],[1,6,1,100,1],[1,6,1,104,1],[2,6,1,112,19],[1,7,1,133,1],[1,7,1,134,1],[1,7,1,137,1],[1,7,1,138,1],[1,7,1,140,1],[1,7,1,145,1],[1,7,1,146,1],[1,7,1,148,1],[1,7,1,152,1],[1,7,1,161,1],[1,7,1,162,1],[1,7,1,164,1],[1,7,1,168,1],[1,7,1,176,1],[1,7,1,193,1],[1,7,1,194,1],[1,7,1,196,1],[1,7,1,200,1],[1,7,1,208,1],[1,7,1,224,1]]}
{"kind":"runs","runs":[[1,0,1,15,1],[1,0,1,23,1],[1,0,1,27,1],[2,0,1,29,1],[1,0,1,39,1],[1,0,1,43,1],[2,0,1,45,1],[1,0,1,51,1],[2,0,1,53,1],[2,0,1,57,1],[2,2,-2,60,11],[1,0,1,75,1],[2,0,1,77,1],[1,0,1,83,1],[2,0,1,85,1],[2,0,1,89,1],[2,2,-2,92,7],[2,0,1,101,1],[2,0,1,105,1],[2,2,-2,108,5],[2,1,1,114,2],[2,3,-3,120,15],[1,0,1,139,1],[2,0,1,141,1],[1,0,1,147,1],[2,0,1,149,1],[2,0,1,153,1],[2,2,-2,156,7],[2,0,1,165,1],[2,0,1,169,1],[2,2,-2,172,5],[2,1,1,178,2],[2,3,-3,184,11],[2,0,1,197,1],[2,0,1,201,1],[2,2,-2,204,5],[2,1,1,210,2],[2,3,-3,216,9],[2,1,1,226,2],[2,3,1,232,8]]}
{"kind":"runs","runs":[[1,1,1,15,1],[1,1,1,23,1],[2,1,1,27,2],[2,2,-1,30,9],[2,1,1,43,2],[2,2,-1,46,5],[1,2,1,53,1],[2,2,1,54,3],[1,3,1,58,1],[2,3,-2,60,11],[2,1,1,75,2],[2,2,-1,78,5],[1,2,1,85,1],[2,2,1,86,3],[1,3,1,90,1],[2,3,-2,92,7],[1,2,1,101,1],[2,2,1,102,3],[1,3,1,106,1],[2,3,1,108,5],[1,4,1,114,1],[1,4,1,116,1],[2,4,-3,120,15],[2,1,1,139,2],[2,2,-1,142,5],[1,2,1,149,1],[2,2,1,150,3],[1,3,1,154,1],[2,3,-2,156,7],[1,2,1,165,1],[2,2,1,166,3],[1,3,1,170,1],[2,3,1,172,5],[1,4,1,178,1],[1,4,1,180,1],[2,4,-3,184,11],[1,2,1,197,1],[2,2,1,198,3],[1,3,1,202,1],[2,3,1,204,5],[1,4,1,210,1],[1,4,1,212,1],[2,4,1,216,9],[1,5,1,226,1],[1,5,1,228,1],[1,5,1,232,1],[1,5,1,240,1]]}
{"kind":"runs","runs":[[1,2,1,15,1],[2,2,1,23,4],[1,3,1,29,1],[2,3,-1,30,9],[1,3,1,43,1],[1,3,1,45,1],[2,3,1,46,5],[1,4,1,53,1],[1,4,1,54,1],[1,4,1,57,1],[1,4,1,58,1],[2,4,-2,60,11],[1,3,1,75,1],[1,3,1,77,1],[2,3,1,78,5],[1,4,1,85,1],[1,4,1,86,1],[1,4,1,89,1],[1,4,1,90,1],[2,4,1,92,7],[1,5,1,101,1],[1,5,1,102,1],[1,5,1,105,1],[1,5,1,106,1],[1,5,1,108,1],[1,5,1,113,1],[1,5,1,114,1],[1,5,1,116,1],[2,5,-3,120,15],[1,3,1,139,1],[1,3,1,141,1],[2,3,1,142,5],[1,4,1,149,1],[1,4,1,150,1],[1,4,1,153,1],[1,4,1,154,1],[2,4,1,156,7],[1,5,1,165,1],[1,5,1,166,1],[1,5,1,169,1],[1,5,1,170,1],[1,5,1,172,1],[1,5,1,177,1],[1,5,1,178,1],[1,5,1,180,1],[2,5,1,184,11],[1,6,1,197,1],[1,6,1,198,1],[1,6,1,201,1],[1,6,1,202,1],[1,6,1,204,1],[1,6,1,209,1],[1,6,1,210,1],[1,6,1,212,1],[1,6,1,216,1],[1,6,1,225,1],[1,6,1,226,1],[1,6,1,228,1],[1,6,1,232,1],[1,6,1,240,1]]}
{"kind":"runs","runs":[[2,3,1,15,8],[1,4,1,27,1],[1,4,1,29,1],[2,4,1,30,9],[1,5,1,43,1],[1,5,1,45,1],[1,5,1,46,1],[1,5,1,51,1],[1,5,1,53,1],[1,5,1,54,1],[1,5,1,57,1],[1,5,1,58,1],[2,5,1,60,11],[1,6,1,75,1],[1,6,1,77,1],[1,6,1,78,1],[1,6,1,83,1],[1,6,1,85,1],[1,6,1,86,1],[1,6,1,89,1],[1,6,1,90,1],[1,6,1,92,1],[1,6,1,99,1],[1,6,1,101,1],[1,6,1,102,1],[1,6,1,105,1],[1,6,1,106,1],[1,6,1,108,1],[1,6,1,113,1],[1,6,1,114,1],[1,6,1,116,1],[2,6,1,120,15],[1,7,1,139,1],[1,7,1,141,1],[1,7,1,142,1],[1,7,1,147,1],[1,7,1,149,1],[1,7,1,150,1],[1,7,1,153,1],[1,7,1,154,1],[1,7,1,156,1],[1,7,1,163,1],[1,7,1,165,1],[1,7,1,166,1],[1,7,1,169,1],[1,7,1,170,1],[1,7,1,172,1],[1,7,1,177,1],[1,7,1,178,1],[1,7,1,180,1],[1,7,1,184,1],[1,7,1,195,1],[1,7,1,197,1],[1,7,1,198,1],[1,7,1,201,1],[1,7,1,202,1],[1,7,1,204,1],[1,7,1,209,1],[1,7,1,210,1],[1,7,1,212,1],[1,7,1,216,1],[1,7,1,225,1],[1,7,1,226,1],[1,7,1,228,1],[1,7,1,232,1],[1,7,1,240,1]]}
{"kind":"runs","runs":[[1,0,1,31,1],[1,0,1,47,1],[1,0,1,55,1],[1,0,1,59,1],[2,0,1,61,1],[1,0,1,79,1],[1,0,1,87,1],[1,0,1,91,1],[2,0,1,93,1],[1,0,1,103,1],[1,0,1,107,1],[2,0,1,109,1],[1,0,1,115,1],[2,0,1,117,1],[2,0,1,121,1],[2,2,-2,124,19],[1,0,1,151,1],[1,0,1,155,1],[2,0,1,157,1],[1,0,1,167,1],[1,0,1,171,1],[2,0,1,173,1],[1,0,1,179,1],[2,0,1,181,1],[2,0,1,185,1],[2,2,-2,188,11],[1,0,1,203,1],[2,0,1,205,1],[1,0,1,211,1],[2,0,1,213,1],[2,0,1,217,1],[2,2,-2,220,7],[2,0,1,229,1],[2,0,1,233,1],[2,2,-2,236,5],[2,1,1,242,2],[1,3,1,248,1]]}
{"kind":"runs","runs":[[1,1,1,31,1],[1,1,1,47,1],[1,1,1,55,1],[2,1,1,59,2],[2,2,-1,62,17],[1,1,1,87,1],[2,1,1,91,2],[2,2,-1,94,9],[2,1,1,107,2],[2,2,-1,110,5],[1,2,1,117,1],[2,2,1,118,3],[1,3,1,122,1],[2,3,-2,124,19],[1,1,1,151,1],[2,1,1,155,2],[2,2,-1,158,9],[2,1,1,171,2],[2,2,-1,174,5],[1,2,1,181,1],[2,2,1,182,3],[1,3,1,186,1],[2,3,-2,188,11],[2,1,1,203,2],[2,2,-1,206,5],[1,2,1,213,1],[2,2,1,214,3],[1,3,1,218,1],[2,3,-2,220,7],[1,2,1,229,1],[2,2,1,230,3],[1,3,1,234,1],[2,3,1,236,5],[1,4,1,242,1],[1,4,1,244,1],[1,4,1,248,1]]}
{"kind":"runs","runs":[[1,2,1,31,1],[1,2,1,47,1],[2,2,1,55,4],[1,3,1,61,1],[2,3,-1,62,17],[2,2,1,87,4],[1,3,1,93,1],[2,3,-1,94,9],[1,3,1,107,1],[1,3,1,109,1],[2,3,1,110,5],[1,4,1,117,1],[1,4,1,118,1],[1,4,1,121,1],[1,4,1,122,1],[2,4,-2,124,19],[2,2,1,151,4],[1,3,1,157,1],[2,3,-1,158,9],[1,3,1,171,1],[1,3,1,173,1],[2,3,1,174,5],[1,4,1,181,1],[1,4,1,182,1],[1,4,1,185,1],[1,4,1,186,1],[2,4,-2,188,11],[1,3,1,203,1],[1,3,1,205,1],[2,3,1,206,5],[1,4,1,213,1],[1,4,1,214,1],[1,4,1,217,1],[1,4,1,218,1],[2,4,1,220,7],[1,5,1,229,1],[1,5,1,230,1],[1,5,1,233,1],[1,5,1,234,1],[1,5,1,236,1],[1,5,1,241,1],[1,5,1,242,1],[1,5,1,244,1],[1,5,1,248,1]]}
{"kind":"runs","runs":[[1,3,1,31,1],[2,3,1,47,8],[1,4,1,59,1],[1,4,1,61,1],[2,4,-1,62,17],[1,4,1,87,1],[1,4,1,91,1],[1,4,1,93,1],[2,4,1,94,9],[1,5,1,107,1],[1,5,1,109,1],[1,5,1,110,1],[1,5,1,115,1],[1,5,1,117,1],[1,5,1,118,1],[1,5,1,121,1],[1,5,1,122,1],[2,5,-2,124,19],[1,4,1,151,1],[1,4,1,155,1],[1,4,1,157,1],[2,4,1,158,9],[1,5,1,171,1],[1,5,1,173,1],[1,5,1,174,1],[1,5,1,179,1],[1,5,1,181,1],[1,5,1,182,1],[1,5,1,185,1],[1,5,1,186,1],[2,5,1,188,11],[1,6,1,203,1],[1,6,1,205,1],[1,6,1,206,1],[1,6,1,211,1],[1,6,1,213,1],[1,6,1,214,1],[1,6,1,217,1],[1,6,1,218,1],[1,6,1,220,1],[1,6,1,227,1],[1,6,1,229,1],[1,6,1,230,1],[1,6,1,233,1],[1,6,1,234,1],[1,6,1,236,1],[1,6,1,241,1],[1,6,1,242,1],[1,6,1,244,1],[1,6,1,248,1]]}
{"kind":"runs","runs":[[2,4,1,31,16],[1,5,1,55,1],[1,5,1,59,1],[1,5,1,61,1],[2,5,1,62,17],[1,6,1,87,1],[1,6,1,91,1],[1,6,1,93,1],[1,6,1,94,1],[1,6,1,103,1],[1,6,1,107,1],[1,6,1,109,1],[1,6,1,110,1],[1,6,1,115,1],[1,6,1,117,1],[1,6,1,118,1],[1,6,1,121,1],[1,6,1,122,1],[2,6,1,124,19],[1,7,1,151,1],[1,7,1,155,1],[1,7,1,157,1],[1,7,1,158,1],[1,7,1,167,1],[1,7,1,171,1],[1,7,1,173,1],[1,7,1,174,1],[1,7,1,179,1],[1,7,1,181,1],[1,7,1,182,1],[1,7,1,185,1],[1,7,1,186,1],[1,7,1,188,1],[1,7,1,199,1],[1,7,1,203,1],[1,7,1,205,1],[1,7,1,206,1],[1,7,1,211,1],[1,7,1,213,1],[1,7,1,214,1],[1,7,1,217,1],[1,7,1,218,1],[1,7,1,220,1],[1,7,1,227,1],[1,7,1,229,1],[1,7,1,230,1],[1,7,1,233,1],[1,7,1,234,1],[1,7,1,236,1],[1,7,1,241,1],[1,7,1,242,1],[1,7,1,244,1],[1,7,1,248,1]]}
{"kind":"runs","runs":[[1,0,1,63,1],[1,0,1,95,1],[1,0,1,111,1],[1,0,1,119,1],[1,0,1,123,1],[2,0,1,125,1],[1,0,1,159,1],[1,0,1,175,1],[1,0,1,183,1],[1,0,1,187,1],[2,0,1,189,1],[1,0,1,207,1],[1,0,1,215,1],[1,0,1,219,1],[2,0,1,221,1],[1,0,1,231,1],[1,0,1,235,1],[2,0,1,237,1],[1,0,1,243,1],[2,0,1,245,1],[2,0,1,249,1],[1,2,1,252,1]]}
{"kind":"runs","runs":[[1,1,1,63,1],[1,1,1,95,1],[1,1,1,111,1],[1,1,1,119,1],[2,1,1,123,2],[2,2,-1,126,33],[1,1,1,175,1],[1,1,1,183,1],[2,1,1,187,2],[2,2,-1,190,17],[1,1,1,215,1],[2,1,1,219,2],[2,2,-1,222,9],[2,1,1,235,2],[2,2,-1,238,5],[1,2,1,245,1],[2,2,1,246,3],[1,3,1,250,1],[1,3,1,252,1]]}
{"kind":"runs","runs":[[1,2,1,63,1],[1,2,1,95,1],[1,2,1,111,1],[2,2,1,119,4],[1,3,1,125,1],[2,3,-1,126,33],[1,2,1,175,1],[2,2,1,183,4],[1,3,1,189,1],[2,3,-1,190,17],[2,2,1,215,4],[1,3,1,221,1],[2,3,-1,222,9],[1,3,1,235,1],[1,3,1,237,1],[2,3,1,238,5],[1,4,1,245,1],[1,4,1,246,1],[1,4,1,249,1],[1,4,1,250,1],[1,4,1,252,1]]}
{"kind":"runs","runs":[[1,3,1,63,1],[1,3,1,95,1],[2,3,1,111,8],[1,4,1,123,1],[1,4,1,125,1],[2,4,-1,126,33],[2,3,1,175,8],[1,4,1,187,1],[1,4,1,189,1],[2,4,-1,190,17],[1,4,1,215,1],[1,4,1,219,1],[1,4,1,221,1],[2,4,1,222,9],[1,5,1,235,1],[1,5,1,237,1],[1,5,1,238,1],[1,5,1,243,1],[1,5,1,245,1],[1,5,1,246,1],[1,5,1,249,1],[1,5,1,250,1],[1,5,1,252,1]]}
{"kind":"runs","runs":[[1,4,1,63,1],[2,4,1,95,16],[1,5,1,119,1],[1,5,1,123,1],[1,5,1,125,1],[2,5,-1,126,33],[1,5,1,175,1],[1,5,1,183,1],[1,5,1,187,1],[1,5,1,189,1],[2,5,1,190,17],[1,6,1,215,1],[1,6,1,219,1],[1,6,1,221,1],[1,6,1,222,1],[1,6,1,231,1],[1,6,1,235,1],[1,6,1,237,1],[1,6,1,238,1],[1,6,1,243,1],[1,6,1,245,1],[1,6,1,246,1],[1,6,1,249,1],[1,6,1,250,1],[1,6,1,252,1]]}
{"kind":"runs","runs":[[2,5,1,63,32],[1,6,1,111,1],[1,6,1,119,1],[1,6,1,123,1],[1,6,1,125,1],[2,6,1,126,33],[1,7,1,175,1],[1,7,1,183,1],[1,7,1,187,1],[1,7,1,189,1],[1,7,1,190,1],[1,7,1,207,1],[1,7,1,215,1],[1,7,1,219,1],[1,7,1,221,1],[1,7,1,222,1],[1,7,1,231,1],[1,7,1,235,1],[1,7,1,237,1],[1,7,1,238,1],[1,7,1,243,1],[1,7,1,245,1],[1,7,1,246,1],[1,7,1,249,1],[1,7,1,250,1],[1,7,1,252,1]]}
{"kind":"runs","runs":[[1,0,1,127,1],[1,0,1,191,1],[1,0,1,223,1],[1,0,1,239,1],[1,0,1,247,1],[1,0,1,251,1],[2,0,1,253,1]]}
{"kind":"runs","runs":[[1,1,1,127,1],[1,1,1,191,1],[1,1,1,223,1],[1,1,1,239,1],[1,1,1,247,1],[2,1,1,251,2],[1,2,1,254,1]]}
{"kind":"runs","runs":[[1,2,1,127,1],[1,2,1,191,1],[1,2,1,223,1],[1,2,1,239,1],[2,2,1,247,4],[1,3,1,253,1],[1,3,1,254,1]]}
{"kind":"runs","runs":[[1,3,1,127,1],[1,3,1,191,1],[1,3,1,223,1],[2,3,1,239,8],[1,4,1,251,1],[1,4,1,253,1],[1,4,1,254,1]]}
{"kind":"runs","runs":[[1,4,1,127,1],[1,4,1,191,1],[2,4,1,223,16],[1,5,1,247,1],[1,5,1,251,1],[1,5,1,253,1],[1,5,1,254,1]]}
{"kind":"runs","runs":[[1,5,1,127,1],[2,5,1,191,32],[1,6,1,239,1],[1,6,1,247,1],[1,6,1,251,1],[1,6,1,253,1],[1,6,1,254,1]]}
{"kind":"runs","runs":[[2,6,1,127,64],[1,7,1,223,1],[1,7,1,239,1],[1,7,1,247,1],[1,7,1,251,1],[1,7,1,253,1],[1,7,1,254,1]]}`;
export const REQUIREMENTS: string = `[]
[["cssc"]]
[["sve","sme"]]
[["sme2p2","sve2p2"]]
[["neon"]]
[["sve2","sme"]]
[["mte"]]
[["sme-i16i64"]]
[["sme"]]
[["cpa"]]
[["sme2p3","sve2p3"]]
[["sme2p1","sve2p1"]]
[["sme2"]]
[["sme2"],["sme-i16i64"]]
[["cpa"],["sve"]]
[["sve"]]
[["sve","ssve-aes"],["sve-aes2"]]
[["sve","ssve-aes"],["sve-aes"]]
[["aes"]]
[["sme","sve"]]
[["pauth"]]
[["pauth-lr"]]
[["altnzcv"]]
[["sha3"]]
[["hbc"]]
[["sve","ssve-bitperm"],["sve-bitperm"]]
[["bf16"],["neon"]]
[["fp8"]]
[["fp8"],["sve2","sme2"]]
[["fp8"],["sme2"]]
[["sme-b16b16"]]
[["sve","sme2"],["sve-b16b16"]]
[["sme2"],["sve-b16b16"]]
[["bf16"],["sve","sme"]]
[["sme2","sve2p1"]]
[["sve-b16mm"]]
[["bf16"],["sve"]]
[["sme-b16b16"],["sme-mop4"]]
[["sme-mop4"]]
[["sme2"],["sve-bfscale"]]
[["sve-bfscale"]]
[["sme-b16b16"],["sme-tmop"]]
[["sme-tmop"]]
[["brbe"]]
[["lse"]]
[["lsui"]]
[["cmpbr"]]
[["flagm"]]
[["chk"]]
[["sve","sme2p2"]]
[["mops"]]
[["crc"]]
[["el3"]]
[["v8r"]]
[["xs"]]
[["fullfp16"],["neon"]]
[["fp-armv8"]]
[["fullfp16"]]
[["sme2"],["sme-f64f64"]]
[["sme-f16f16","sme-f8f16"]]
[["faminmax"],["sme2"]]
[["faminmax"],["sve2","sme2"]]
[["faminmax"],["neon"]]
[["complxnum"],["neon"]]
[["complxnum"],["fullfp16"],["neon"]]
[["fprcvt"],["neon"]]
[["sme-f16f16"]]
[["sme-f8f16"]]
[["sme-f8f32"]]
[["ssve-fp8dot2","sve2"],["ssve-fp8dot2","fp8dot2"]]
[["ssve-fp8dot4","sve2"],["ssve-fp8dot4","fp8dot4"]]
[["fp8dot4"]]
[["fp8dot2"]]
[["f16f32dot"]]
[["sve","ssve-fexpa"]]
[["fp-armv8"],["jsconv"]]
[["fp16fml"],["neon"]]
[["ssve-fp8fma","sve2"],["ssve-fp8fma","fp8fma"]]
[["fp8fma"]]
[["sve-f16f32mm"]]
[["f8f16mm"],["sve2"]]
[["f8f32mm"],["sve2"]]
[["f64mm"],["sve"]]
[["f16mm"],["sve2p2"]]
[["f32mm"],["sve"]]
[["f8f32mm"],["neon"]]
[["f8f16mm"],["neon"]]
[["f16f32mm"]]
[["f16mm"]]
[["sme-f8f16"],["sme-mop4"]]
[["sme-f8f32"],["sme-mop4"]]
[["sme-f64f64"],["sme-mop4"]]
[["sme-f16f16"],["sme-mop4"]]
[["sme-f64f64"]]
[["sme2p2"]]
[["fptoint"]]
[["sme-f8f16"],["sme-tmop"]]
[["sme-f8f32"],["sme-tmop"]]
[["sme-f16f16"],["sme-tmop"]]
[["gcs"]]
[["sve2p1"]]
[["ras"]]
[["spe"]]
[["clrbhb"]]
[["btie"]]
[["sve2"]]
[["f64mm"]]
[["ls64"]]
[["neon"],["rcpc3"]]
[["lscp"]]
[["rcpc"]]
[["rcpc3"]]
[["rcpc-immo"]]
[[]]
[["lsfe"]]
[["lse128"]]
[["lor"]]
[["lsui"],["neon"]]
[["v9.6a"]]
[["lut"]]
[["sme2p1"]]
[["lut"],["sve2","sme2"]]
[["sme-lutv2"]]
[["sme2p1"],["sme-lutv2"]]
[["sme2p3"]]
[["sve2p3"]]
[["mops"],["mte"]]
[["d128"]]
[["sme","sve2p1"]]
[["sve","sme2p1"],["sve-sha3"]]
[["the"]]
[["d128"],["the"]]
[["sb"]]
[["dotprod"]]
[["mops-go"],["mte"]]
[["sha2"]]
[["cmh"]]
[["sm4"]]
[["sve-sm4"]]
[["i8mm"]]
[["i8mm"],["sve"]]
[["sme-i16i64"],["sme-mop4"]]
[["rdm"]]
[["neon"],["rdm"]]
[["pcdphint"]]
[["i8mm"],["sve","sme"]]
[["poe2"]]
[["tev"]]
[["ite"]]
[["f64mm"],["sve","sme"]]
[["tracev8.4"]]
[["wfxt"]]`;

