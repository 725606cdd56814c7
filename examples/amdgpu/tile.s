	.amdgcn_target "amdgcn-amd-amdhsa--gfx906"
	.amdhsa_code_object_version 6
	.text
	.protected	tile                    ; -- Begin function tile
	.globl	tile
	.p2align	8
	.type	tile,@function
tile:                                   ; @tile
.Lfunc_begin0:
	.file	0 "." "tile.hip" md5 0x64060e14c2ca2e9b03398d937c58a2ce
	.loc	0 7 0                           ; tile.hip:7:0
	.cfi_sections .debug_frame
	.cfi_startproc
; %bb.0:
	s_mov_b64 s[14:15], s[2:3]
	s_mov_b64 s[12:13], s[0:1]
.Ltmp0:
	.loc	0 8 11 prologue_end             ; tile.hip:8:11
	s_load_dword s6, s[4:5], 0x18
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	s_load_dwordx2 s[8:9], s[4:5], 0x10
	.loc	0 9 44                          ; tile.hip:9:44
	v_mul_u32_u24_e32 v1, 7, v1
	s_add_u32 s12, s12, s7
	s_waitcnt lgkmcnt(0)
	v_mul_lo_u32 v58, v1, s6
	s_addc_u32 s13, s13, 0
	.loc	0 11 21                         ; tile.hip:11:21
	s_cmp_lt_i32 s6, 1
	.loc	0 8 44                          ; tile.hip:8:44
	v_mul_u32_u24_e32 v28, 7, v0
	.loc	0 11 3                          ; tile.hip:11:3
	s_cbranch_scc1 .LBB0_4
; %bb.1:
	v_add_u32_e32 v0, 2, v1
	v_mul_lo_u32 v0, s6, v0
	v_mov_b32_e32 v60, 0
	s_mov_b32 s4, 0
	v_mov_b32_e32 v59, v28
	buffer_store_dword v0, off, s[12:15], 0 ; 4-byte Folded Spill
	v_add_u32_e32 v0, 3, v1
	v_mul_lo_u32 v0, s6, v0
	v_mov_b32_e32 v24, v60
	v_mov_b32_e32 v25, v60
	v_mov_b32_e32 v26, v60
	buffer_store_dword v0, off, s[12:15], 0 offset:4 ; 4-byte Folded Spill
	v_add_u32_e32 v0, 4, v1
	v_mul_lo_u32 v0, s6, v0
	v_mov_b32_e32 v27, v60
	v_mov_b32_e32 v50, v60
	v_mov_b32_e32 v51, v60
	buffer_store_dword v0, off, s[12:15], 0 offset:8 ; 4-byte Folded Spill
	v_add_u32_e32 v0, 5, v1
	v_mul_lo_u32 v0, s6, v0
	v_mov_b32_e32 v52, v60
	v_mov_b32_e32 v20, v60
	v_mov_b32_e32 v21, v60
	buffer_store_dword v0, off, s[12:15], 0 offset:12 ; 4-byte Folded Spill
	v_add_u32_e32 v0, 6, v1
	v_mul_lo_u32 v63, s6, v0
	v_mov_b32_e32 v0, s3
	buffer_store_dword v0, off, s[12:15], 0 offset:16 ; 4-byte Folded Spill
	buffer_store_dword v28, off, s[12:15], 0 offset:20 ; 4-byte Folded Spill
	v_mov_b32_e32 v22, v60
	v_mov_b32_e32 v23, v60
	v_mov_b32_e32 v47, v60
	v_mov_b32_e32 v48, v60
	v_mov_b32_e32 v49, v60
	v_mov_b32_e32 v16, v60
	v_mov_b32_e32 v17, v60
	v_mov_b32_e32 v18, v60
	v_mov_b32_e32 v19, v60
	v_mov_b32_e32 v44, v60
	v_mov_b32_e32 v45, v60
	v_mov_b32_e32 v46, v60
	v_mov_b32_e32 v12, v60
	v_mov_b32_e32 v13, v60
	v_mov_b32_e32 v14, v60
	v_mov_b32_e32 v15, v60
	v_mov_b32_e32 v41, v60
	v_mov_b32_e32 v42, v60
	v_mov_b32_e32 v43, v60
	v_mov_b32_e32 v8, v60
	v_mov_b32_e32 v9, v60
	v_mov_b32_e32 v10, v60
	v_mov_b32_e32 v11, v60
	v_mov_b32_e32 v38, v60
	v_mov_b32_e32 v39, v60
	v_mov_b32_e32 v40, v60
	v_mov_b32_e32 v4, v60
	v_mov_b32_e32 v5, v60
	v_mov_b32_e32 v6, v60
	v_mov_b32_e32 v7, v60
	v_mov_b32_e32 v35, v60
	v_mov_b32_e32 v36, v60
	v_mov_b32_e32 v37, v60
	v_mov_b32_e32 v0, v60
	v_mov_b32_e32 v1, v60
	v_mov_b32_e32 v2, v60
	v_mov_b32_e32 v3, v60
	v_mov_b32_e32 v32, v60
	v_mov_b32_e32 v33, v60
	v_mov_b32_e32 v34, v60
	v_mov_b32_e32 v61, s1
.LBB0_2:                                ; =>This Inner Loop Header: Depth=1
	.loc	0 14 43                         ; tile.hip:14:43
	buffer_load_dword v30, off, s[12:15], 0 offset:16 ; 4-byte Folded Reload
	v_lshlrev_b64 v[28:29], 2, v[59:60]
	v_mov_b32_e32 v31, v60
	v_add_co_u32_e32 v28, vcc, s2, v28
	v_mov_b32_e32 v57, v60
	.loc	0 11 21                         ; tile.hip:11:21
	v_add_u32_e32 v59, s6, v59
	.loc	0 14 43                         ; tile.hip:14:43
	s_waitcnt vmcnt(0)
	v_addc_co_u32_e32 v29, vcc, v30, v29, vcc
	v_add_u32_e32 v30, s4, v58
	v_lshlrev_b64 v[30:31], 2, v[30:31]
	v_add_co_u32_e32 v30, vcc, s0, v30
	v_addc_co_u32_e32 v31, vcc, v61, v31, vcc
	global_load_dword v56, v[30:31], off
	global_load_dwordx3 v[53:55], v[28:29], off offset:16
	s_nop 0
	global_load_dwordx4 v[28:31], v[28:29], off
	.loc	0 14 19 is_stmt 0               ; tile.hip:14:19
	s_waitcnt vmcnt(1)
	v_fmac_f32_e32 v50, v56, v53
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v24, v56, v28
	v_fmac_f32_e32 v25, v56, v29
	v_fmac_f32_e32 v26, v56, v30
	v_fmac_f32_e32 v27, v56, v31
	v_fmac_f32_e32 v51, v56, v54
	v_fmac_f32_e32 v52, v56, v55
	.loc	0 11 3 is_stmt 1                ; tile.hip:11:3
	v_add_u32_e32 v56, s6, v58
	v_add_u32_e32 v56, s4, v56
	v_lshlrev_b64 v[56:57], 2, v[56:57]
	v_add_co_u32_e32 v56, vcc, s0, v56
	v_addc_co_u32_e32 v57, vcc, v61, v57, vcc
	global_load_dword v56, v[56:57], off
	v_mov_b32_e32 v57, v60
	.loc	0 14 19                         ; tile.hip:14:19
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v20, v56, v28
	v_fmac_f32_e32 v21, v56, v29
	v_fmac_f32_e32 v22, v56, v30
	v_fmac_f32_e32 v23, v56, v31
	v_fmac_f32_e32 v47, v56, v53
	v_fmac_f32_e32 v48, v56, v54
	v_fmac_f32_e32 v49, v56, v55
	buffer_load_dword v56, off, s[12:15], 0 ; 4-byte Folded Reload
	s_waitcnt vmcnt(0)
	v_add_u32_e32 v56, s4, v56
	v_lshlrev_b64 v[56:57], 2, v[56:57]
	v_add_co_u32_e32 v56, vcc, s0, v56
	v_addc_co_u32_e32 v57, vcc, v61, v57, vcc
	global_load_dword v56, v[56:57], off
	v_mov_b32_e32 v57, v60
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v16, v56, v28
	v_fmac_f32_e32 v17, v56, v29
	v_fmac_f32_e32 v18, v56, v30
	v_fmac_f32_e32 v19, v56, v31
	v_fmac_f32_e32 v44, v56, v53
	v_fmac_f32_e32 v45, v56, v54
	v_fmac_f32_e32 v46, v56, v55
	buffer_load_dword v56, off, s[12:15], 0 offset:4 ; 4-byte Folded Reload
	s_waitcnt vmcnt(0)
	v_add_u32_e32 v56, s4, v56
	v_lshlrev_b64 v[56:57], 2, v[56:57]
	v_add_co_u32_e32 v56, vcc, s0, v56
	v_addc_co_u32_e32 v57, vcc, v61, v57, vcc
	global_load_dword v56, v[56:57], off
	v_mov_b32_e32 v57, v60
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v12, v56, v28
	v_fmac_f32_e32 v13, v56, v29
	v_fmac_f32_e32 v14, v56, v30
	v_fmac_f32_e32 v15, v56, v31
	v_fmac_f32_e32 v41, v56, v53
	v_fmac_f32_e32 v42, v56, v54
	v_fmac_f32_e32 v43, v56, v55
	buffer_load_dword v56, off, s[12:15], 0 offset:8 ; 4-byte Folded Reload
	s_waitcnt vmcnt(0)
	v_add_u32_e32 v56, s4, v56
	v_lshlrev_b64 v[56:57], 2, v[56:57]
	v_add_co_u32_e32 v56, vcc, s0, v56
	v_addc_co_u32_e32 v57, vcc, v61, v57, vcc
	global_load_dword v56, v[56:57], off
	v_mov_b32_e32 v57, v60
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v8, v56, v28
	v_fmac_f32_e32 v9, v56, v29
	v_fmac_f32_e32 v10, v56, v30
	v_fmac_f32_e32 v11, v56, v31
	v_fmac_f32_e32 v38, v56, v53
	v_fmac_f32_e32 v39, v56, v54
	v_fmac_f32_e32 v40, v56, v55
	buffer_load_dword v56, off, s[12:15], 0 offset:12 ; 4-byte Folded Reload
	s_waitcnt vmcnt(0)
	v_add_u32_e32 v56, s4, v56
	v_lshlrev_b64 v[56:57], 2, v[56:57]
	v_add_co_u32_e32 v56, vcc, s0, v56
	v_addc_co_u32_e32 v57, vcc, v61, v57, vcc
	global_load_dword v56, v[56:57], off
	v_mov_b32_e32 v57, v60
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v4, v56, v28
	v_fmac_f32_e32 v5, v56, v29
	v_fmac_f32_e32 v6, v56, v30
	v_fmac_f32_e32 v7, v56, v31
	v_fmac_f32_e32 v35, v56, v53
	v_fmac_f32_e32 v36, v56, v54
	v_fmac_f32_e32 v37, v56, v55
	v_add_u32_e32 v56, s4, v63
	v_lshlrev_b64 v[56:57], 2, v[56:57]
	.loc	0 11 27                         ; tile.hip:11:27
	s_add_i32 s4, s4, 1
	v_add_co_u32_e32 v56, vcc, s0, v56
	v_addc_co_u32_e32 v57, vcc, v61, v57, vcc
	global_load_dword v62, v[56:57], off
	.loc	0 11 21 is_stmt 0               ; tile.hip:11:21
	s_cmp_lg_u32 s6, s4
	.loc	0 14 19 is_stmt 1               ; tile.hip:14:19
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v62, v28
	v_fmac_f32_e32 v1, v62, v29
	v_fmac_f32_e32 v2, v62, v30
	v_fmac_f32_e32 v3, v62, v31
	v_fmac_f32_e32 v32, v62, v53
	v_fmac_f32_e32 v33, v62, v54
	v_fmac_f32_e32 v34, v62, v55
	.loc	0 11 3                          ; tile.hip:11:3
	s_cbranch_scc1 .LBB0_2
; %bb.3:
	.loc	0 0 3 is_stmt 0                 ; tile.hip:0:3
	buffer_load_dword v28, off, s[12:15], 0 offset:20 ; 4-byte Folded Reload
	s_branch .LBB0_5
.LBB0_4:
	v_mov_b32_e32 v34, 0
	v_mov_b32_e32 v33, 0
	v_mov_b32_e32 v32, 0
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v37, 0
	v_mov_b32_e32 v36, 0
	v_mov_b32_e32 v35, 0
	v_mov_b32_e32 v7, 0
	v_mov_b32_e32 v6, 0
	v_mov_b32_e32 v5, 0
	v_mov_b32_e32 v4, 0
	v_mov_b32_e32 v40, 0
	v_mov_b32_e32 v39, 0
	v_mov_b32_e32 v38, 0
	v_mov_b32_e32 v11, 0
	v_mov_b32_e32 v10, 0
	v_mov_b32_e32 v9, 0
	v_mov_b32_e32 v8, 0
	v_mov_b32_e32 v43, 0
	v_mov_b32_e32 v42, 0
	v_mov_b32_e32 v41, 0
	v_mov_b32_e32 v15, 0
	v_mov_b32_e32 v14, 0
	v_mov_b32_e32 v13, 0
	v_mov_b32_e32 v12, 0
	v_mov_b32_e32 v46, 0
	v_mov_b32_e32 v45, 0
	v_mov_b32_e32 v44, 0
	v_mov_b32_e32 v19, 0
	v_mov_b32_e32 v18, 0
	v_mov_b32_e32 v17, 0
	v_mov_b32_e32 v16, 0
	v_mov_b32_e32 v49, 0
	v_mov_b32_e32 v48, 0
	v_mov_b32_e32 v47, 0
	v_mov_b32_e32 v23, 0
	v_mov_b32_e32 v22, 0
	v_mov_b32_e32 v21, 0
	v_mov_b32_e32 v20, 0
	v_mov_b32_e32 v52, 0
	v_mov_b32_e32 v51, 0
	v_mov_b32_e32 v50, 0
	v_mov_b32_e32 v27, 0
	v_mov_b32_e32 v26, 0
	v_mov_b32_e32 v25, 0
	v_mov_b32_e32 v24, 0
.LBB0_5:
	s_waitcnt vmcnt(0)
	v_add_u32_e32 v28, v58, v28
	.loc	0 17 7 is_stmt 1                ; tile.hip:17:7
	v_ashrrev_i32_e32 v29, 31, v28
	v_lshlrev_b64 v[28:29], 2, v[28:29]
	v_mov_b32_e32 v30, s9
	v_add_co_u32_e32 v28, vcc, s8, v28
	s_ashr_i32 s7, s6, 31
	v_addc_co_u32_e32 v29, vcc, v30, v29, vcc
	s_lshl_b64 s[0:1], s[6:7], 2
	.loc	0 17 30 is_stmt 0               ; tile.hip:17:30
	global_store_dwordx4 v[28:29], v[24:27], off
	global_store_dwordx3 v[28:29], v[50:52], off offset:16
	.loc	0 17 7                          ; tile.hip:17:7
	v_mov_b32_e32 v26, s1
	v_add_co_u32_e32 v24, vcc, s0, v28
	v_addc_co_u32_e32 v25, vcc, v29, v26, vcc
	.loc	0 17 30                         ; tile.hip:17:30
	global_store_dwordx4 v[24:25], v[20:23], off
	global_store_dwordx3 v[24:25], v[47:49], off offset:16
	.loc	0 17 7                          ; tile.hip:17:7
	v_add_co_u32_e32 v20, vcc, s0, v24
	v_addc_co_u32_e32 v21, vcc, v25, v26, vcc
	.loc	0 17 30                         ; tile.hip:17:30
	global_store_dwordx4 v[20:21], v[16:19], off
	global_store_dwordx3 v[20:21], v[44:46], off offset:16
	.loc	0 17 7                          ; tile.hip:17:7
	v_add_co_u32_e32 v16, vcc, s0, v20
	v_addc_co_u32_e32 v17, vcc, v21, v26, vcc
	.loc	0 17 30                         ; tile.hip:17:30
	global_store_dwordx4 v[16:17], v[12:15], off
	global_store_dwordx3 v[16:17], v[41:43], off offset:16
	.loc	0 17 7                          ; tile.hip:17:7
	v_add_co_u32_e32 v12, vcc, s0, v16
	v_addc_co_u32_e32 v13, vcc, v17, v26, vcc
	.loc	0 17 30                         ; tile.hip:17:30
	global_store_dwordx4 v[12:13], v[8:11], off
	global_store_dwordx3 v[12:13], v[38:40], off offset:16
	.loc	0 17 7                          ; tile.hip:17:7
	v_add_co_u32_e32 v8, vcc, s0, v12
	v_addc_co_u32_e32 v9, vcc, v13, v26, vcc
	.loc	0 17 30                         ; tile.hip:17:30
	global_store_dwordx4 v[8:9], v[4:7], off
	global_store_dwordx3 v[8:9], v[35:37], off offset:16
	.loc	0 17 7                          ; tile.hip:17:7
	v_add_co_u32_e32 v4, vcc, s0, v8
	v_addc_co_u32_e32 v5, vcc, v9, v26, vcc
	.loc	0 17 30                         ; tile.hip:17:30
	global_store_dwordx4 v[4:5], v[0:3], off
	global_store_dwordx3 v[4:5], v[32:34], off offset:16
	.loc	0 18 1 is_stmt 1                ; tile.hip:18:1
	s_endpgm
.Ltmp1:
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel tile
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 28
		.amdhsa_kernarg_size 28
		.amdhsa_user_sgpr_count 6
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_flat_scratch_init 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 1
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 1
		.amdhsa_next_free_vgpr 64
		.amdhsa_next_free_sgpr 16
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_flat_scratch 0
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.text
.Lfunc_end0:
	.size	tile, .Lfunc_end0-tile
	.cfi_endproc
                                        ; -- End function
	.set tile.num_vgpr, 64
	.set tile.num_agpr, 0
	.set tile.numbered_sgpr, 16
	.set tile.num_named_barrier, 0
	.set tile.private_seg_size, 28
	.set tile.uses_vcc, 1
	.set tile.uses_flat_scratch, 0
	.set tile.has_dyn_sized_stack, 0
	.set tile.has_recursion, 0
	.set tile.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 1376
; TotalNumSgprs: 20
; NumVgprs: 64
; ScratchSize: 28
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 2
; VGPRBlocks: 15
; NumSGPRsForWavesPerEU: 20
; NumVGPRsForWavesPerEU: 64
; Occupancy: 4
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 1
; COMPUTE_PGM_RSRC2:USER_SGPR: 6
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 1
	.section	.AMDGPU.gpr_maximums,"",@progbits
	.set amdgpu.max_num_vgpr, 0
	.set amdgpu.max_num_agpr, 0
	.set amdgpu.max_num_sgpr, 0
	.set amdgpu.max_num_named_barrier, 0
	.section	.AMDGPU.csdata,"",@progbits
	.type	__hip_cuid_ef65d5958420cdcf,@object ; @__hip_cuid_ef65d5958420cdcf
	.section	.bss,"aw",@nobits
	.globl	__hip_cuid_ef65d5958420cdcf
__hip_cuid_ef65d5958420cdcf:
	.byte	0                               ; 0x0
	.size	__hip_cuid_ef65d5958420cdcf, 1

	.section	.debug_abbrev,"",@progbits
	.byte	1                               ; Abbreviation Code
	.byte	17                              ; DW_TAG_compile_unit
	.byte	0                               ; DW_CHILDREN_no
	.byte	37                              ; DW_AT_producer
	.byte	37                              ; DW_FORM_strx1
	.byte	19                              ; DW_AT_language
	.byte	5                               ; DW_FORM_data2
	.byte	3                               ; DW_AT_name
	.byte	37                              ; DW_FORM_strx1
	.byte	114                             ; DW_AT_str_offsets_base
	.byte	23                              ; DW_FORM_sec_offset
	.byte	16                              ; DW_AT_stmt_list
	.byte	23                              ; DW_FORM_sec_offset
	.byte	27                              ; DW_AT_comp_dir
	.byte	37                              ; DW_FORM_strx1
	.byte	17                              ; DW_AT_low_pc
	.byte	27                              ; DW_FORM_addrx
	.byte	18                              ; DW_AT_high_pc
	.byte	6                               ; DW_FORM_data4
	.byte	115                             ; DW_AT_addr_base
	.byte	23                              ; DW_FORM_sec_offset
	.byte	0                               ; EOM(1)
	.byte	0                               ; EOM(2)
	.byte	0                               ; EOM(3)
	.section	.debug_info,"",@progbits
.Lcu_begin0:
	.long	.Ldebug_info_end0-.Ldebug_info_start0 ; Length of Unit
.Ldebug_info_start0:
	.short	5                               ; DWARF version number
	.byte	1                               ; DWARF Unit Type
	.byte	8                               ; Address Size (in bytes)
	.long	.debug_abbrev                   ; Offset Into Abbrev. Section
	.byte	1                               ; Abbrev [1] 0xc:0x17 DW_TAG_compile_unit
	.byte	0                               ; DW_AT_producer
	.short	33                              ; DW_AT_language
	.byte	1                               ; DW_AT_name
	.long	.Lstr_offsets_base0             ; DW_AT_str_offsets_base
	.long	.Lline_table_start0             ; DW_AT_stmt_list
	.byte	2                               ; DW_AT_comp_dir
	.byte	0                               ; DW_AT_low_pc
	.long	.Lfunc_end0-.Lfunc_begin0       ; DW_AT_high_pc
	.long	.Laddr_table_base0              ; DW_AT_addr_base
.Ldebug_info_end0:
	.section	.debug_str_offsets,"",@progbits
	.long	16                              ; Length of String Offsets Set
	.short	5
	.short	0
.Lstr_offsets_base0:
	.section	.debug_str,"MS",@progbits,1
.Linfo_string0:
	.asciz	"Debian clang version 22.1.8 (1~deb12u1)" ; string offset=0
.Linfo_string1:
	.asciz	"tile.hip"                      ; string offset=40
.Linfo_string2:
	.asciz	"."                             ; string offset=49
	.section	.debug_str_offsets,"",@progbits
	.long	.Linfo_string0
	.long	.Linfo_string1
	.long	.Linfo_string2
	.section	.debug_addr,"",@progbits
	.long	.Ldebug_addr_end0-.Ldebug_addr_start0 ; Length of contribution
.Ldebug_addr_start0:
	.short	5                               ; DWARF version number
	.byte	8                               ; Address size
	.byte	0                               ; Segment selector size
.Laddr_table_base0:
	.quad	.Lfunc_begin0
.Ldebug_addr_end0:
	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
	.section	".note.GNU-stack","",@progbits
	.addrsig
	.addrsig_sym __hip_cuid_ef65d5958420cdcf
	.amdgpu_metadata
---
amdhsa.kernels:
  - .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         16
        .size:           8
        .value_kind:     global_buffer
      - .offset:         24
        .size:           4
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 28
    .max_flat_workgroup_size: 1024
    .name:           tile
    .private_segment_fixed_size: 28
    .sgpr_count:     20
    .sgpr_spill_count: 0
    .symbol:         tile.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     64
    .vgpr_spill_count: 6
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx906
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
	.section	.debug_line,"",@progbits
.Lline_table_start0:
