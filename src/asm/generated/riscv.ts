// Generated from LLVM 22 by `npm run tables`. Do not edit.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception (see LICENSE-LLVM)
export const opcodes: string = `PHI 0 0
INLINEASM 0 1
INLINEASM_BR 0 2
CFI_INSTRUCTION 0 3
EH_LABEL 0 3
GC_LABEL 0 3
ANNOTATION_LABEL 0 3
KILL 0 1
EXTRACT_SUBREG 0 4
INSERT_SUBREG 0 5
IMPLICIT_DEF 0 0
INIT_UNDEF 0 0
SUBREG_TO_REG 0 5
COPY_TO_REGCLASS 0 4
DBG_VALUE 0 1
DBG_VALUE_LIST 0 1
DBG_INSTR_REF 0 1
DBG_PHI 0 1
DBG_LABEL 0 3
REG_SEQUENCE 0 6
COPY 5691 6
COPY_LANEMASK 0 4
BUNDLE 0 1
LIFETIME_START 0 3
LIFETIME_END 0 3
PSEUDO_PROBE 0 7
ARITH_FENCE 0 6
STACKMAP 0 8
FENTRY_CALL 0 9
PATCHPOINT 0 10
LOAD_STACK_GUARD 0 11
PREALLOCATED_SETUP 0 12
PREALLOCATED_ARG 0 13
STATEPOINT 0 9
LOCAL_ESCAPE 0 14
FAULTING_OP 0 15
PATCHABLE_OP 0 16
PATCHABLE_FUNCTION_ENTER 0 2
PATCHABLE_RET 0 17
PATCHABLE_FUNCTION_EXIT 0 2
PATCHABLE_TAIL_CALL 0 17
PATCHABLE_EVENT_CALL 0 18
PATCHABLE_TYPED_EVENT_CALL 0 19
ICALL_BRANCH_FUNNEL 0 2
FAKE_USE 0 1
MEMBARRIER 0 2
JUMP_TABLE_DEBUG_INFO 0 3
RELOC_NONE 0 12
CONVERGENCECTRL_ENTRY 0 0
CONVERGENCECTRL_ANCHOR 0 0
CONVERGENCECTRL_LOOP 0 6
CONVERGENCECTRL_GLUE 0 3














































































































































































































































































ADJCALLSTACKDOWN 0 20
ADJCALLSTACKUP 0 20
BuildPairF64Pseudo 0 4
ClearFCSR 0 21
ClearFCSRImm 0 21




















HWASAN_CHECK_MEMACCESS_SHORTGRANULES 0 22
KCFI_CHECK 0 23
PROBED_STACKALLOC 0 24
PROBED_STACKALLOC_DYN 0 24
PROBED_STACKALLOC_RVV 0 24
PseudoAddTPRel 0 5
PseudoAtomicLoadAdd32 0 25
PseudoAtomicLoadAdd64 0 25
PseudoAtomicLoadAnd32 0 25
PseudoAtomicLoadAnd64 0 25
PseudoAtomicLoadMax32 0 25
PseudoAtomicLoadMax64 0 25
PseudoAtomicLoadMin32 0 25
PseudoAtomicLoadMin64 0 25
PseudoAtomicLoadNand32 0 25
PseudoAtomicLoadNand64 0 25
PseudoAtomicLoadOr32 0 25
PseudoAtomicLoadOr64 0 25
PseudoAtomicLoadSub32 0 25
PseudoAtomicLoadSub64 0 25
PseudoAtomicLoadUMax32 0 25
PseudoAtomicLoadUMax64 0 25
PseudoAtomicLoadUMin32 0 25
PseudoAtomicLoadUMin64 0 25
PseudoAtomicLoadXor32 0 25
PseudoAtomicLoadXor64 0 25
PseudoAtomicSwap32 0 25
PseudoAtomicSwap64 0 25
PseudoBR 0 26
PseudoBRIND 0 27
PseudoBRINDNonX7 0 27
PseudoBRINDX7 0 27
PseudoCALL 1 28
PseudoCALLIndirect 0 28
PseudoCALLIndirectNonX7 0 28
PseudoCALLIndirectX7 0 28
PseudoCALLReg 1 29
PseudoCCADD 2 30
PseudoCCADDI 3 30
PseudoCCADDIW 3 30
PseudoCCADDW 2 30
PseudoCCAND 2 30
PseudoCCANDI 3 30
PseudoCCANDN 2 30
PseudoCCLB 0 31
PseudoCCLBU 0 31
PseudoCCLD 0 31
PseudoCCLH 0 31
PseudoCCLHU 0 31
PseudoCCLUI 0 32
PseudoCCLW 0 31
PseudoCCLWU 0 31
PseudoCCMAX 2 30
PseudoCCMAXU 2 30
PseudoCCMIN 2 30
PseudoCCMINU 2 30
PseudoCCMOVGPR 3 32
PseudoCCMOVGPRNoX0 5692 32
PseudoCCMUL 2 30
PseudoCCNDS_BFOS 3 33
PseudoCCNDS_BFOZ 3 33
PseudoCCOR 2 30
PseudoCCORI 3 30
PseudoCCORN 2 30
PseudoCCQC_E_LB 0 31
PseudoCCQC_E_LBU 0 31
PseudoCCQC_E_LH 0 31
PseudoCCQC_E_LHU 0 31
PseudoCCQC_E_LI 0 32
PseudoCCQC_E_LW 0 31
PseudoCCQC_LI 0 32
PseudoCCSLL 2 30
PseudoCCSLLI 3 30
PseudoCCSLLIW 3 30
PseudoCCSLLW 2 30
PseudoCCSRA 2 30
PseudoCCSRAI 3 30
PseudoCCSRAIW 3 30
PseudoCCSRAW 2 30
PseudoCCSRL 2 30
PseudoCCSRLI 3 30
PseudoCCSRLIW 3 30
PseudoCCSRLW 2 30
PseudoCCSUB 2 30
PseudoCCSUBW 2 30
PseudoCCXNOR 2 30
PseudoCCXOR 2 30
PseudoCCXORI 3 30
PseudoCV_ELW 0 34
PseudoC_ADDI_NOP 0 4
PseudoCmpXchg32 0 35
PseudoCmpXchg64 0 35
PseudoFLD 0 36
PseudoFLH 0 36
PseudoFLQ 0 36
PseudoFLW 0 36
PseudoFROUND_D 0 5
PseudoFROUND_D_IN32X 0 5
PseudoFROUND_D_INX 0 5
PseudoFROUND_H 0 5
PseudoFROUND_H_INX 0 5
PseudoFROUND_S 0 5
PseudoFROUND_S_INX 0 5
PseudoFSD 0 37
PseudoFSH 0 37
PseudoFSQ 0 37
PseudoFSW 0 37
PseudoJump 1 38
PseudoLA 0 39
PseudoLAImm 0 6
PseudoLA_TLSDESC 0 39
PseudoLA_TLS_GD 0 6
PseudoLA_TLS_IE 0 39
PseudoLB 0 39
PseudoLBU 0 39
PseudoLD 0 39
PseudoLD_RV32 0 39
PseudoLD_RV32_OPT 0 40
PseudoLGA 0 39
PseudoLH 0 39
PseudoLHU 0 39
PseudoLI 0 6
PseudoLLA 0 6
PseudoLLAImm 0 6
PseudoLW 0 39
PseudoLWU 0 39
PseudoLongBEQ 0 41
PseudoLongBEQI 0 41
PseudoLongBGE 0 41
PseudoLongBGEU 0 41
PseudoLongBLT 0 41
PseudoLongBLTU 0 41
PseudoLongBNE 0 41
PseudoLongBNEI 0 41
PseudoLongQC_BEQI 0 41
PseudoLongQC_BGEI 0 41
PseudoLongQC_BGEUI 0 41
PseudoLongQC_BLTI 0 41
PseudoLongQC_BLTUI 0 41
PseudoLongQC_BNEI 0 41
PseudoLongQC_E_BEQI 0 41
PseudoLongQC_E_BGEI 0 41
PseudoLongQC_E_BGEUI 0 41
PseudoLongQC_E_BLTI 0 41
PseudoLongQC_E_BLTUI 0 41
PseudoLongQC_E_BNEI 0 41
PseudoMOP_C_SSPUSH 0 42
PseudoMOP_SSPOPCHK 0 43
PseudoMOP_SSPUSH 0 44
PseudoMV_FPR16INX 4 6
PseudoMV_FPR32INX 4 6
PseudoMaskedAtomicLoadAdd32 0 35
PseudoMaskedAtomicLoadMax32 0 45
PseudoMaskedAtomicLoadMin32 0 45
PseudoMaskedAtomicLoadNand32 0 35
PseudoMaskedAtomicLoadSub32 0 35
PseudoMaskedAtomicLoadUMax32 0 46
PseudoMaskedAtomicLoadUMin32 0 46
PseudoMaskedAtomicSwap32 0 35
PseudoMaskedCmpXchg32 0 47
PseudoMovAddr 5 4
PseudoMovImm 5 6




























































































PseudoQC_E_LB 0 39
PseudoQC_E_LBU 0 39
PseudoQC_E_LH 0 39
PseudoQC_E_LHU 0 39
PseudoQC_E_LW 0 39
PseudoQC_E_SB 0 37
PseudoQC_E_SH 0 37
PseudoQC_E_SW 0 37
PseudoQuietFLE_D 0 13
PseudoQuietFLE_D_IN32X 0 13
PseudoQuietFLE_D_INX 0 13
PseudoQuietFLE_H 0 13
PseudoQuietFLE_H_INX 0 13
PseudoQuietFLE_S 0 13
PseudoQuietFLE_S_INX 0 13
PseudoQuietFLT_D 0 13
PseudoQuietFLT_D_IN32X 0 13
PseudoQuietFLT_D_INX 0 13
PseudoQuietFLT_H 0 13
PseudoQuietFLT_H_INX 0 13
PseudoQuietFLT_S 0 13
PseudoQuietFLT_S_INX 0 13
PseudoRET 0 48


































































































PseudoRV32ZdinxLD 0 49
PseudoRV32ZdinxSD 0 50
PseudoReadVL 0 51
PseudoReadVLENB 52 0
PseudoReadVLENBViaVSETVLIX0 53 52
PseudoSB 0 37
PseudoSD 0 37
PseudoSD_RV32 0 37
PseudoSD_RV32_OPT 0 53
PseudoSEXT_B 0 6
PseudoSEXT_H 0 6
PseudoSF_MM_E4M3_E4M3 0 54
PseudoSF_MM_E4M3_E5M2 0 54
PseudoSF_MM_E5M2_E4M3 0 54
PseudoSF_MM_E5M2_E5M2 0 54
PseudoSF_MM_F_F 0 54
PseudoSF_MM_F_F_ALT 0 54
PseudoSF_MM_S_S 0 55
PseudoSF_MM_S_U 0 55
PseudoSF_MM_U_S 0 55
PseudoSF_MM_U_U 0 55


















































































































































































































































































































































































































































PseudoSF_VLTE16 0 56
PseudoSF_VLTE32 0 56
PseudoSF_VLTE64 0 56
PseudoSF_VLTE8 0 56
































PseudoSF_VSETTK 53 57
PseudoSF_VSETTM 53 57
PseudoSF_VSETTNT 53 58
PseudoSF_VSETTNTX0 53 58
PseudoSF_VSETTNTX0X0 53 58
PseudoSF_VSTE16 0 59
PseudoSF_VSTE32 0 59
PseudoSF_VSTE64 0 59
PseudoSF_VSTE8 0 59
PseudoSF_VTDISCARD 0 2
PseudoSF_VTMV_T_V 0 60
PseudoSF_VTMV_V_T 0 61
PseudoSF_VTZERO_T 0 60
PseudoSH 0 37
PseudoSW 0 37
PseudoTAIL 1 62
PseudoTAILIndirect 0 62
PseudoTAILIndirectNonX7 0 62
PseudoTAILIndirectX7 0 62






































































PseudoTLSDESCCall 359 63









































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































PseudoVFMV_FPR16_S 1057 4
PseudoVFMV_FPR16_S_ALT 1057 4
PseudoVFMV_FPR32_S 1057 4
PseudoVFMV_FPR64_S 1057 4
PseudoVFMV_S_FPR16 1058 64
PseudoVFMV_S_FPR16_ALT 1058 64
PseudoVFMV_S_FPR32 1058 64
PseudoVFMV_S_FPR64 1058 64






























































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































PseudoVMSGEU_VI 0 5
PseudoVMSGEU_VX 0 4
PseudoVMSGEU_VX_M 0 5
PseudoVMSGEU_VX_M_T 0 65
PseudoVMSGE_VI 0 5
PseudoVMSGE_VX 0 4
PseudoVMSGE_VX_M 0 5
PseudoVMSGE_VX_M_T 0 65


























































































































































PseudoVMSLTU_VI 0 5




























PseudoVMSLT_VI 0 5




































































































































































































PseudoVMV_S_X 3062 64





















PseudoVMV_X_S 3084 4




























































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































PseudoVSETIVLI 3493 58
PseudoVSETVLI 53 58
PseudoVSETVLIX0 53 58
PseudoVSETVLIX0X0 53 58






























































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































































PseudoZEXT_H 0 6
PseudoZEXT_W 0 6
ReadCounterWide 0 66
ReadFCSR 0 67
ReadFFLAGS 0 68
ReadFRM 0 69
Select_FPR16INX_Using_CC_GPR 0 32
Select_FPR16_Using_CC_GPR 0 32
Select_FPR32INX_Using_CC_GPR 0 32
Select_FPR32_Using_CC_GPR 0 32
Select_FPR64IN32X_Using_CC_GPR 0 32
Select_FPR64INX_Using_CC_GPR 0 32
Select_FPR64_Using_CC_GPR 0 32
Select_GPRNoX0_Using_CC_SImm16NonZero_QC 0 32
Select_GPRNoX0_Using_CC_SImm5NonZero_QC 0 32
Select_GPRNoX0_Using_CC_UImm16NonZero_QC 0 32
Select_GPRNoX0_Using_CC_UImm5NonZero_QC 0 32
Select_GPR_Using_CC_GPR 0 32
Select_GPR_Using_CC_Imm5_Zibi 0 32
Select_GPR_Using_CC_SImm5_CV 0 32
Select_GPR_Using_CC_UImm7_NDS 0 32
Select_GPR_Using_CC_UImmLog2XLen_NDS 0 32
SetFCSR 0 21
SetFCSRImm 0 21
SplitF64Pseudo 0 70
SwapFRMImm 0 71
WriteFCSR 0 72
WriteFCSRImm 0 72
WriteFFLAGS 0 73
WriteFRM 0 74
WriteFRMImm 0 74
WriteVXRMImm 0 75
AADD 0 4
AADDU 0 4
ABS 0 6
ABSW 0 6
ADD 5102 4
ADDD 0 4
ADDI 4 4
ADDIW 5103 4
ADDW 5104 4
ADD_UW 5104 4
AES32DSI 0 5
AES32DSMI 0 5
AES32ESI 0 5
AES32ESMI 0 5
AES64DS 0 4
AES64DSM 0 4
AES64ES 0 4
AES64ESM 0 4
AES64IM 0 6
AES64KS1I 0 4
AES64KS2 0 4
AMOADD_B 5105 76
AMOADD_B_AQ 5105 76
AMOADD_B_AQRL 5105 76
AMOADD_B_RL 5105 76
AMOADD_D 5106 76
AMOADD_D_AQ 5106 76
AMOADD_D_AQRL 5106 76
AMOADD_D_RL 5106 76
AMOADD_H 5107 76
AMOADD_H_AQ 5107 76
AMOADD_H_AQRL 5107 76
AMOADD_H_RL 5107 76
AMOADD_W 5108 76
AMOADD_W_AQ 5108 76
AMOADD_W_AQRL 5108 76
AMOADD_W_RL 5108 76
AMOAND_B 5105 76
AMOAND_B_AQ 5105 76
AMOAND_B_AQRL 5105 76
AMOAND_B_RL 5105 76
AMOAND_D 5106 76
AMOAND_D_AQ 5106 76
AMOAND_D_AQRL 5106 76
AMOAND_D_RL 5106 76
AMOAND_H 5107 76
AMOAND_H_AQ 5107 76
AMOAND_H_AQRL 5107 76
AMOAND_H_RL 5107 76
AMOAND_W 5108 76
AMOAND_W_AQ 5108 76
AMOAND_W_AQRL 5108 76
AMOAND_W_RL 5108 76
AMOCAS_B 0 77
AMOCAS_B_AQ 0 77
AMOCAS_B_AQRL 0 77
AMOCAS_B_RL 0 77
AMOCAS_D_RV32 0 77
AMOCAS_D_RV32_AQ 0 77
AMOCAS_D_RV32_AQRL 0 77
AMOCAS_D_RV32_RL 0 77
AMOCAS_D_RV64 0 77
AMOCAS_D_RV64_AQ 0 77
AMOCAS_D_RV64_AQRL 0 77
AMOCAS_D_RV64_RL 0 77
AMOCAS_H 0 77
AMOCAS_H_AQ 0 77
AMOCAS_H_AQRL 0 77
AMOCAS_H_RL 0 77
AMOCAS_Q 0 77
AMOCAS_Q_AQ 0 77
AMOCAS_Q_AQRL 0 77
AMOCAS_Q_RL 0 77
AMOCAS_W 0 77
AMOCAS_W_AQ 0 77
AMOCAS_W_AQRL 0 77
AMOCAS_W_RL 0 77
AMOMAXU_B 5105 76
AMOMAXU_B_AQ 5105 76
AMOMAXU_B_AQRL 5105 76
AMOMAXU_B_RL 5105 76
AMOMAXU_D 5106 76
AMOMAXU_D_AQ 5106 76
AMOMAXU_D_AQRL 5106 76
AMOMAXU_D_RL 5106 76
AMOMAXU_H 5107 76
AMOMAXU_H_AQ 5107 76
AMOMAXU_H_AQRL 5107 76
AMOMAXU_H_RL 5107 76
AMOMAXU_W 5108 76
AMOMAXU_W_AQ 5108 76
AMOMAXU_W_AQRL 5108 76
AMOMAXU_W_RL 5108 76
AMOMAX_B 5105 76
AMOMAX_B_AQ 5105 76
AMOMAX_B_AQRL 5105 76
AMOMAX_B_RL 5105 76
AMOMAX_D 5106 76
AMOMAX_D_AQ 5106 76
AMOMAX_D_AQRL 5106 76
AMOMAX_D_RL 5106 76
AMOMAX_H 5107 76
AMOMAX_H_AQ 5107 76
AMOMAX_H_AQRL 5107 76
AMOMAX_H_RL 5107 76
AMOMAX_W 5108 76
AMOMAX_W_AQ 5108 76
AMOMAX_W_AQRL 5108 76
AMOMAX_W_RL 5108 76
AMOMINU_B 5105 76
AMOMINU_B_AQ 5105 76
AMOMINU_B_AQRL 5105 76
AMOMINU_B_RL 5105 76
AMOMINU_D 5106 76
AMOMINU_D_AQ 5106 76
AMOMINU_D_AQRL 5106 76
AMOMINU_D_RL 5106 76
AMOMINU_H 5107 76
AMOMINU_H_AQ 5107 76
AMOMINU_H_AQRL 5107 76
AMOMINU_H_RL 5107 76
AMOMINU_W 5108 76
AMOMINU_W_AQ 5108 76
AMOMINU_W_AQRL 5108 76
AMOMINU_W_RL 5108 76
AMOMIN_B 5105 76
AMOMIN_B_AQ 5105 76
AMOMIN_B_AQRL 5105 76
AMOMIN_B_RL 5105 76
AMOMIN_D 5106 76
AMOMIN_D_AQ 5106 76
AMOMIN_D_AQRL 5106 76
AMOMIN_D_RL 5106 76
AMOMIN_H 5107 76
AMOMIN_H_AQ 5107 76
AMOMIN_H_AQRL 5107 76
AMOMIN_H_RL 5107 76
AMOMIN_W 5108 76
AMOMIN_W_AQ 5108 76
AMOMIN_W_AQRL 5108 76
AMOMIN_W_RL 5108 76
AMOOR_B 5105 76
AMOOR_B_AQ 5105 76
AMOOR_B_AQRL 5105 76
AMOOR_B_RL 5105 76
AMOOR_D 5106 76
AMOOR_D_AQ 5106 76
AMOOR_D_AQRL 5106 76
AMOOR_D_RL 5106 76
AMOOR_H 5107 76
AMOOR_H_AQ 5107 76
AMOOR_H_AQRL 5107 76
AMOOR_H_RL 5107 76
AMOOR_W 5108 76
AMOOR_W_AQ 5108 76
AMOOR_W_AQRL 5108 76
AMOOR_W_RL 5108 76
AMOSWAP_B 5105 76
AMOSWAP_B_AQ 5105 76
AMOSWAP_B_AQRL 5105 76
AMOSWAP_B_RL 5105 76
AMOSWAP_D 5106 76
AMOSWAP_D_AQ 5106 76
AMOSWAP_D_AQRL 5106 76
AMOSWAP_D_RL 5106 76
AMOSWAP_H 5107 76
AMOSWAP_H_AQ 5107 76
AMOSWAP_H_AQRL 5107 76
AMOSWAP_H_RL 5107 76
AMOSWAP_W 5108 76
AMOSWAP_W_AQ 5108 76
AMOSWAP_W_AQRL 5108 76
AMOSWAP_W_RL 5108 76
AMOXOR_B 5105 76
AMOXOR_B_AQ 5105 76
AMOXOR_B_AQRL 5105 76
AMOXOR_B_RL 5105 76
AMOXOR_D 5106 76
AMOXOR_D_AQ 5106 76
AMOXOR_D_AQRL 5106 76
AMOXOR_D_RL 5106 76
AMOXOR_H 5107 76
AMOXOR_H_AQ 5107 76
AMOXOR_H_AQRL 5107 76
AMOXOR_H_RL 5107 76
AMOXOR_W 5108 76
AMOXOR_W_AQ 5108 76
AMOXOR_W_AQRL 5108 76
AMOXOR_W_RL 5108 76
AND 5102 4
ANDI 4 4
ANDN 5102 4
ASUB 0 4
ASUBU 0 4
AUIPC 5 6
BCLR 5109 4
BCLRI 5110 4
BEQ 5111 78
BEQI 5112 78
BEXT 5113 4
BEXTI 5114 4
BGE 5111 78
BGEU 5111 78
BINV 5109 4
BINVI 5110 4
BLT 5111 78
BLTU 5111 78
BNE 5111 78
BNEI 5112 78
BREV8 5115 6
BSET 5109 4
BSETI 5110 4
CBO_CLEAN 0 79
CBO_FLUSH 0 79
CBO_INVAL 0 79
CBO_ZERO 0 79
CLMUL 5116 4
CLMULH 5116 4
CLMULR 5116 4
CLS 0 6
CLSW 0 6
CLZ 5117 6
CLZW 5118 6
CM_JALT 0 80
CM_JT 0 3
CM_MVA01S 5119 81
CM_MVSA01 5119 82
CM_POP 5120 83
CM_POPRET 5120 84
CM_POPRETZ 5121 85
CM_PUSH 5122 86
CPOP 5123 6
CPOPW 5124 6
CSRRC 5125 13
CSRRCI 5126 13
CSRRS 5125 13
CSRRSI 5126 13
CSRRW 5125 13
CSRRWI 5126 13
CTZ 5127 6
CTZW 5128 6
CV_ABS 0 6
CV_ABS_B 0 6
CV_ABS_H 0 6
CV_ADDN 0 5
CV_ADDNR 0 5
CV_ADDRN 0 5
CV_ADDRNR 0 5
CV_ADDUN 0 5
CV_ADDUNR 0 5
CV_ADDURN 0 5
CV_ADDURNR 0 5
CV_ADD_B 0 4
CV_ADD_DIV2 0 4
CV_ADD_DIV4 0 4
CV_ADD_DIV8 0 4
CV_ADD_H 0 4
CV_ADD_SCI_B 0 4
CV_ADD_SCI_H 0 4
CV_ADD_SC_B 0 4
CV_ADD_SC_H 0 4
CV_AND_B 0 4
CV_AND_H 0 4
CV_AND_SCI_B 0 4
CV_AND_SCI_H 0 4
CV_AND_SC_B 0 4
CV_AND_SC_H 0 4
CV_AVGU_B 0 4
CV_AVGU_H 0 4
CV_AVGU_SCI_B 0 4
CV_AVGU_SCI_H 0 4
CV_AVGU_SC_B 0 4
CV_AVGU_SC_H 0 4
CV_AVG_B 0 4
CV_AVG_H 0 4
CV_AVG_SCI_B 0 4
CV_AVG_SCI_H 0 4
CV_AVG_SC_B 0 4
CV_AVG_SC_H 0 4
CV_BCLR 0 5
CV_BCLRR 0 4
CV_BEQIMM 0 78
CV_BITREV 0 5
CV_BNEIMM 0 78
CV_BSET 0 5
CV_BSETR 0 4
CV_CLB 0 6
CV_CLIP 0 4
CV_CLIPR 0 4
CV_CLIPU 0 4
CV_CLIPUR 0 4
CV_CMPEQ_B 0 4
CV_CMPEQ_H 0 4
CV_CMPEQ_SCI_B 0 4
CV_CMPEQ_SCI_H 0 4
CV_CMPEQ_SC_B 0 4
CV_CMPEQ_SC_H 0 4
CV_CMPGEU_B 0 4
CV_CMPGEU_H 0 4
CV_CMPGEU_SCI_B 0 4
CV_CMPGEU_SCI_H 0 4
CV_CMPGEU_SC_B 0 4
CV_CMPGEU_SC_H 0 4
CV_CMPGE_B 0 4
CV_CMPGE_H 0 4
CV_CMPGE_SCI_B 0 4
CV_CMPGE_SCI_H 0 4
CV_CMPGE_SC_B 0 4
CV_CMPGE_SC_H 0 4
CV_CMPGTU_B 0 4
CV_CMPGTU_H 0 4
CV_CMPGTU_SCI_B 0 4
CV_CMPGTU_SCI_H 0 4
CV_CMPGTU_SC_B 0 4
CV_CMPGTU_SC_H 0 4
CV_CMPGT_B 0 4
CV_CMPGT_H 0 4
CV_CMPGT_SCI_B 0 4
CV_CMPGT_SCI_H 0 4
CV_CMPGT_SC_B 0 4
CV_CMPGT_SC_H 0 4
CV_CMPLEU_B 0 4
CV_CMPLEU_H 0 4
CV_CMPLEU_SCI_B 0 4
CV_CMPLEU_SCI_H 0 4
CV_CMPLEU_SC_B 0 4
CV_CMPLEU_SC_H 0 4
CV_CMPLE_B 0 4
CV_CMPLE_H 0 4
CV_CMPLE_SCI_B 0 4
CV_CMPLE_SCI_H 0 4
CV_CMPLE_SC_B 0 4
CV_CMPLE_SC_H 0 4
CV_CMPLTU_B 0 4
CV_CMPLTU_H 0 4
CV_CMPLTU_SCI_B 0 4
CV_CMPLTU_SCI_H 0 4
CV_CMPLTU_SC_B 0 4
CV_CMPLTU_SC_H 0 4
CV_CMPLT_B 0 4
CV_CMPLT_H 0 4
CV_CMPLT_SCI_B 0 4
CV_CMPLT_SCI_H 0 4
CV_CMPLT_SC_B 0 4
CV_CMPLT_SC_H 0 4
CV_CMPNE_B 0 4
CV_CMPNE_H 0 4
CV_CMPNE_SCI_B 0 4
CV_CMPNE_SCI_H 0 4
CV_CMPNE_SC_B 0 4
CV_CMPNE_SC_H 0 4
CV_CNT 0 6
CV_CPLXCONJ 0 6
CV_CPLXMUL_I 0 5
CV_CPLXMUL_I_DIV2 0 5
CV_CPLXMUL_I_DIV4 0 5
CV_CPLXMUL_I_DIV8 0 5
CV_CPLXMUL_R 0 5
CV_CPLXMUL_R_DIV2 0 5
CV_CPLXMUL_R_DIV4 0 5
CV_CPLXMUL_R_DIV8 0 5
CV_DOTSP_B 0 4
CV_DOTSP_H 0 4
CV_DOTSP_SCI_B 0 4
CV_DOTSP_SCI_H 0 4
CV_DOTSP_SC_B 0 4
CV_DOTSP_SC_H 0 4
CV_DOTUP_B 0 4
CV_DOTUP_H 0 4
CV_DOTUP_SCI_B 0 4
CV_DOTUP_SCI_H 0 4
CV_DOTUP_SC_B 0 4
CV_DOTUP_SC_H 0 4
CV_DOTUSP_B 0 4
CV_DOTUSP_H 0 4
CV_DOTUSP_SCI_B 0 4
CV_DOTUSP_SCI_H 0 4
CV_DOTUSP_SC_B 0 4
CV_DOTUSP_SC_H 0 4
CV_ELW 0 87
CV_EXTBS 0 6
CV_EXTBZ 0 6
CV_EXTHS 0 6
CV_EXTHZ 0 6
CV_EXTRACT 0 5
CV_EXTRACTR 0 4
CV_EXTRACTU 0 5
CV_EXTRACTUR 0 4
CV_EXTRACTU_B 0 4
CV_EXTRACTU_H 0 4
CV_EXTRACT_B 0 4
CV_EXTRACT_H 0 4
CV_FF1 0 6
CV_FL1 0 6
CV_INSERT 0 64
CV_INSERTR 0 5
CV_INSERT_B 0 5
CV_INSERT_H 0 5
CV_LBU_ri_inc 0 40
CV_LBU_rr 0 49
CV_LBU_rr_inc 0 40
CV_LB_ri_inc 0 40
CV_LB_rr 0 49
CV_LB_rr_inc 0 40
CV_LHU_ri_inc 0 40
CV_LHU_rr 0 49
CV_LHU_rr_inc 0 40
CV_LH_ri_inc 0 40
CV_LH_rr 0 49
CV_LH_rr_inc 0 40
CV_LW_ri_inc 0 40
CV_LW_rr 0 49
CV_LW_rr_inc 0 40
CV_MAC 0 5
CV_MACHHSN 0 64
CV_MACHHSRN 0 64
CV_MACHHUN 0 64
CV_MACHHURN 0 64
CV_MACSN 0 64
CV_MACSRN 0 64
CV_MACUN 0 64
CV_MACURN 0 64
CV_MAX 0 4
CV_MAXU 0 4
CV_MAXU_B 0 4
CV_MAXU_H 0 4
CV_MAXU_SCI_B 0 4
CV_MAXU_SCI_H 0 4
CV_MAXU_SC_B 0 4
CV_MAXU_SC_H 0 4
CV_MAX_B 0 4
CV_MAX_H 0 4
CV_MAX_SCI_B 0 4
CV_MAX_SCI_H 0 4
CV_MAX_SC_B 0 4
CV_MAX_SC_H 0 4
CV_MIN 0 4
CV_MINU 0 4
CV_MINU_B 0 4
CV_MINU_H 0 4
CV_MINU_SCI_B 0 4
CV_MINU_SCI_H 0 4
CV_MINU_SC_B 0 4
CV_MINU_SC_H 0 4
CV_MIN_B 0 4
CV_MIN_H 0 4
CV_MIN_SCI_B 0 4
CV_MIN_SCI_H 0 4
CV_MIN_SC_B 0 4
CV_MIN_SC_H 0 4
CV_MSU 0 5
CV_MULHHSN 0 5
CV_MULHHSRN 0 5
CV_MULHHUN 0 5
CV_MULHHURN 0 5
CV_MULSN 0 5
CV_MULSRN 0 5
CV_MULUN 0 5
CV_MULURN 0 5
CV_OR_B 0 4
CV_OR_H 0 4
CV_OR_SCI_B 0 4
CV_OR_SCI_H 0 4
CV_OR_SC_B 0 4
CV_OR_SC_H 0 4
CV_PACK 0 4
CV_PACKHI_B 0 5
CV_PACKLO_B 0 5
CV_PACK_H 0 4
CV_ROR 0 4
CV_SB_ri_inc 0 88
CV_SB_rr 0 50
CV_SB_rr_inc 0 88
CV_SDOTSP_B 0 5
CV_SDOTSP_H 0 5
CV_SDOTSP_SCI_B 0 5
CV_SDOTSP_SCI_H 0 5
CV_SDOTSP_SC_B 0 5
CV_SDOTSP_SC_H 0 5
CV_SDOTUP_B 0 5
CV_SDOTUP_H 0 5
CV_SDOTUP_SCI_B 0 5
CV_SDOTUP_SCI_H 0 5
CV_SDOTUP_SC_B 0 5
CV_SDOTUP_SC_H 0 5
CV_SDOTUSP_B 0 5
CV_SDOTUSP_H 0 5
CV_SDOTUSP_SCI_B 0 5
CV_SDOTUSP_SCI_H 0 5
CV_SDOTUSP_SC_B 0 5
CV_SDOTUSP_SC_H 0 5
CV_SHUFFLE2_B 0 5
CV_SHUFFLE2_H 0 5
CV_SHUFFLEI0_SCI_B 0 4
CV_SHUFFLEI1_SCI_B 0 4
CV_SHUFFLEI2_SCI_B 0 4
CV_SHUFFLEI3_SCI_B 0 4
CV_SHUFFLE_B 0 4
CV_SHUFFLE_H 0 4
CV_SHUFFLE_SCI_H 0 4
CV_SH_ri_inc 0 88
CV_SH_rr 0 50
CV_SH_rr_inc 0 88
CV_SLE 0 4
CV_SLEU 0 4
CV_SLL_B 0 4
CV_SLL_H 0 4
CV_SLL_SCI_B 0 4
CV_SLL_SCI_H 0 4
CV_SLL_SC_B 0 4
CV_SLL_SC_H 0 4
CV_SRA_B 0 4
CV_SRA_H 0 4
CV_SRA_SCI_B 0 4
CV_SRA_SCI_H 0 4
CV_SRA_SC_B 0 4
CV_SRA_SC_H 0 4
CV_SRL_B 0 4
CV_SRL_H 0 4
CV_SRL_SCI_B 0 4
CV_SRL_SCI_H 0 4
CV_SRL_SC_B 0 4
CV_SRL_SC_H 0 4
CV_SUBN 0 5
CV_SUBNR 0 5
CV_SUBRN 0 5
CV_SUBRNR 0 5
CV_SUBROTMJ 0 4
CV_SUBROTMJ_DIV2 0 4
CV_SUBROTMJ_DIV4 0 4
CV_SUBROTMJ_DIV8 0 4
CV_SUBUN 0 5
CV_SUBUNR 0 5
CV_SUBURN 0 5
CV_SUBURNR 0 5
CV_SUB_B 0 4
CV_SUB_DIV2 0 4
CV_SUB_DIV4 0 4
CV_SUB_DIV8 0 4
CV_SUB_H 0 4
CV_SUB_SCI_B 0 4
CV_SUB_SCI_H 0 4
CV_SUB_SC_B 0 4
CV_SUB_SC_H 0 4
CV_SW_ri_inc 0 88
CV_SW_rr 0 50
CV_SW_rr_inc 0 88
CV_XOR_B 0 4
CV_XOR_H 0 4
CV_XOR_SCI_B 0 4
CV_XOR_SCI_H 0 4
CV_XOR_SC_B 0 4
CV_XOR_SC_H 0 4
CZERO_EQZ 5102 4
CZERO_NEZ 5102 4
C_ADD 5102 4
C_ADDI 4 4
C_ADDI16SP 4 4
C_ADDI4SPN 4 89
C_ADDIW 5103 4
C_ADDW 5104 4
C_AND 5102 4
C_ANDI 4 4
C_BEQZ 5112 90
C_BNEZ 5112 90
C_EBREAK 0 2
C_FLD 5129 49
C_FLDSP 5129 49
C_FLW 5130 49
C_FLWSP 5130 49
C_FSD 5131 50
C_FSDSP 5131 50
C_FSW 5132 50
C_FSWSP 5132 50
C_J 5133 26
C_JAL 5134 28
C_JALR 359 28
C_JR 359 91
C_LBU 5135 49
C_LD 5136 49
C_LDSP 5136 49
C_LDSP_RV32 5136 49
C_LD_RV32 5136 49
C_LH 5137 49
C_LHU 5137 49
C_LH_INX 5137 49
C_LI 5 6
C_LUI 5 6
C_LW 5138 49
C_LWSP 5138 49
C_LWSP_INX 5138 49
C_LW_INX 5138 49
C_MOP_1 0 1
C_MOP_11 0 1
C_MOP_13 0 1
C_MOP_15 0 1
C_MOP_3 0 1
C_MOP_5 0 1
C_MOP_7 0 1
C_MOP_9 0 1
C_MUL 5139 4
C_MV 4 6
C_NOP 5140 1
C_NOP_HINT 5140 3
C_NOT 4 6
C_OR 5102 4
C_SB 5141 50
C_SD 5142 50
C_SDSP 5142 50
C_SDSP_RV32 5142 50
C_SD_RV32 5142 50
C_SEXT_B 4 6
C_SEXT_H 4 6
C_SH 5143 50
C_SH_INX 5143 50
C_SLLI 5144 4
C_SRAI 5144 4
C_SRLI 5144 4
C_SSPOPCHK 0 92
C_SSPUSH 0 93
C_SUB 5102 4
C_SUBW 5104 4
C_SW 5145 50
C_SWSP 5145 50
C_SWSP_INX 5145 50
C_SW_INX 5145 50
C_UNIMP 0 2
C_XOR 5102 4
C_ZEXT_B 4 6
C_ZEXT_H 4 6
C_ZEXT_W 5104 6
DIV 5146 4
DIVU 5146 4
DIVUW 5147 4
DIVW 5147 4
DRET 0 94
EBREAK 0 2
ECALL 5133 2
FADD_D 5148 5
FADD_D_IN32X 5148 5
FADD_D_INX 5148 5
FADD_H 5149 5
FADD_H_INX 5149 5
FADD_Q 5150 5
FADD_S 5151 5
FADD_S_INX 5151 5
FCLASS_D 5152 6
FCLASS_D_IN32X 5152 6
FCLASS_D_INX 5152 6
FCLASS_H 5153 6
FCLASS_H_INX 5153 6
FCLASS_Q 5154 6
FCLASS_S 5155 6
FCLASS_S_INX 5155 6
FCVTMOD_W_D 5156 4
FCVT_BF16_S 5157 4
FCVT_D_H 5158 4
FCVT_D_H_IN32X 5158 4
FCVT_D_H_INX 5158 4
FCVT_D_L 5159 4
FCVT_D_LU 5159 4
FCVT_D_LU_INX 5159 4
FCVT_D_L_INX 5159 4
FCVT_D_Q 5160 4
FCVT_D_S 5161 4
FCVT_D_S_IN32X 5161 4
FCVT_D_S_INX 5161 4
FCVT_D_W 5162 4
FCVT_D_WU 5162 4
FCVT_D_WU_IN32X 5162 4
FCVT_D_WU_INX 5162 4
FCVT_D_W_IN32X 5162 4
FCVT_D_W_INX 5162 4
FCVT_H_D 5163 4
FCVT_H_D_IN32X 5163 4
FCVT_H_D_INX 5163 4
FCVT_H_L 5164 4
FCVT_H_LU 5164 4
FCVT_H_LU_INX 5164 4
FCVT_H_L_INX 5164 4
FCVT_H_S 5157 4
FCVT_H_S_INX 5157 4
FCVT_H_W 5165 4
FCVT_H_WU 5165 4
FCVT_H_WU_INX 5165 4
FCVT_H_W_INX 5165 4
FCVT_LU_D 5166 4
FCVT_LU_D_INX 5166 4
FCVT_LU_H 5167 4
FCVT_LU_H_INX 5167 4
FCVT_LU_Q 5168 4
FCVT_LU_S 5169 4
FCVT_LU_S_INX 5169 4
FCVT_L_D 5166 4
FCVT_L_D_INX 5166 4
FCVT_L_H 5167 4
FCVT_L_H_INX 5167 4
FCVT_L_Q 5168 4
FCVT_L_S 5169 4
FCVT_L_S_INX 5169 4
FCVT_Q_D 5170 4
FCVT_Q_L 5171 4
FCVT_Q_LU 5171 4
FCVT_Q_S 5172 4
FCVT_Q_W 5173 4
FCVT_Q_WU 5173 4
FCVT_S_BF16 5174 4
FCVT_S_D 5175 4
FCVT_S_D_IN32X 5175 4
FCVT_S_D_INX 5175 4
FCVT_S_H 5174 4
FCVT_S_H_INX 5174 4
FCVT_S_L 5176 4
FCVT_S_LU 5176 4
FCVT_S_LU_INX 5176 4
FCVT_S_L_INX 5176 4
FCVT_S_Q 5177 4
FCVT_S_W 5178 4
FCVT_S_WU 5178 4
FCVT_S_WU_INX 5178 4
FCVT_S_W_INX 5178 4
FCVT_WU_D 5156 4
FCVT_WU_D_IN32X 5156 4
FCVT_WU_D_INX 5156 4
FCVT_WU_H 5179 4
FCVT_WU_H_INX 5179 4
FCVT_WU_Q 5180 4
FCVT_WU_S 5181 4
FCVT_WU_S_INX 5181 4
FCVT_W_D 5156 4
FCVT_W_D_IN32X 5156 4
FCVT_W_D_INX 5156 4
FCVT_W_H 5179 4
FCVT_W_H_INX 5179 4
FCVT_W_Q 5180 4
FCVT_W_S 5181 4
FCVT_W_S_INX 5181 4
FDIV_D 5182 5
FDIV_D_IN32X 5182 5
FDIV_D_INX 5182 5
FDIV_H 5183 5
FDIV_H_INX 5183 5
FDIV_Q 5184 5
FDIV_S 5185 5
FDIV_S_INX 5185 5
FENCE 0 95
FENCE_I 0 2
FENCE_TSO 0 2
FEQ_D 5186 4
FEQ_D_IN32X 5186 4
FEQ_D_INX 5186 4
FEQ_H 5187 4
FEQ_H_INX 5187 4
FEQ_Q 5188 4
FEQ_S 5189 4
FEQ_S_INX 5189 4
FLD 5129 49
FLEQ_D 5186 4
FLEQ_H 5187 4
FLEQ_Q 5188 4
FLEQ_S 5189 4
FLE_D 5186 4
FLE_D_IN32X 5186 4
FLE_D_INX 5186 4
FLE_H 5187 4
FLE_H_INX 5187 4
FLE_Q 5188 4
FLE_S 5189 4
FLE_S_INX 5189 4
FLH 5190 49
FLI_D 5191 6
FLI_H 5192 6
FLI_Q 5193 6
FLI_S 5194 6
FLQ 5195 49
FLTQ_D 5186 4
FLTQ_H 5187 4
FLTQ_Q 5188 4
FLTQ_S 5189 4
FLT_D 5186 4
FLT_D_IN32X 5186 4
FLT_D_INX 5186 4
FLT_H 5187 4
FLT_H_INX 5187 4
FLT_Q 5188 4
FLT_S 5189 4
FLT_S_INX 5189 4
FLW 5130 49
FMADD_D 5196 64
FMADD_D_IN32X 5196 64
FMADD_D_INX 5196 64
FMADD_H 5197 64
FMADD_H_INX 5197 64
FMADD_Q 5198 64
FMADD_S 5199 64
FMADD_S_INX 5199 64
FMAXM_D 5200 4
FMAXM_H 5201 4
FMAXM_Q 5202 4
FMAXM_S 5203 4
FMAX_D 5200 4
FMAX_D_IN32X 5200 4
FMAX_D_INX 5200 4
FMAX_H 5201 4
FMAX_H_INX 5201 4
FMAX_Q 5202 4
FMAX_S 5203 4
FMAX_S_INX 5203 4
FMINM_D 5200 4
FMINM_H 5201 4
FMINM_Q 5202 4
FMINM_S 5203 4
FMIN_D 5200 4
FMIN_D_IN32X 5200 4
FMIN_D_INX 5200 4
FMIN_H 5201 4
FMIN_H_INX 5201 4
FMIN_Q 5202 4
FMIN_S 5203 4
FMIN_S_INX 5203 4
FMSUB_D 5196 64
FMSUB_D_IN32X 5196 64
FMSUB_D_INX 5196 64
FMSUB_H 5197 64
FMSUB_H_INX 5197 64
FMSUB_Q 5198 64
FMSUB_S 5199 64
FMSUB_S_INX 5199 64
FMUL_D 5204 5
FMUL_D_IN32X 5204 5
FMUL_D_INX 5204 5
FMUL_H 5205 5
FMUL_H_INX 5205 5
FMUL_Q 5206 5
FMUL_S 5207 5
FMUL_S_INX 5207 5
FMVH_X_D 5208 6
FMVH_X_Q 0 6
FMVP_D_X 5209 4
FMVP_Q_X 0 4
FMV_D_X 5210 6
FMV_H_X 5211 6
FMV_W_X 5212 6
FMV_X_D 5208 6
FMV_X_H 5213 6
FMV_X_W 5214 6
FMV_X_W_FPR64 5208 6
FNMADD_D 5196 64
FNMADD_D_IN32X 5196 64
FNMADD_D_INX 5196 64
FNMADD_H 5197 64
FNMADD_H_INX 5197 64
FNMADD_Q 5198 64
FNMADD_S 5199 64
FNMADD_S_INX 5199 64
FNMSUB_D 5196 64
FNMSUB_D_IN32X 5196 64
FNMSUB_D_INX 5196 64
FNMSUB_H 5197 64
FNMSUB_H_INX 5197 64
FNMSUB_Q 5198 64
FNMSUB_S 5199 64
FNMSUB_S_INX 5199 64
FROUNDNX_D 5215 4
FROUNDNX_H 5216 4
FROUNDNX_Q 5217 4
FROUNDNX_S 5218 4
FROUND_D 5215 4
FROUND_H 5216 4
FROUND_Q 5217 4
FROUND_S 5218 4
FSD 5131 50
FSGNJN_D 5219 4
FSGNJN_D_IN32X 5219 4
FSGNJN_D_INX 5219 4
FSGNJN_H 5220 4
FSGNJN_H_INX 5220 4
FSGNJN_Q 5221 4
FSGNJN_S 5222 4
FSGNJN_S_INX 5222 4
FSGNJX_D 5219 4
FSGNJX_D_IN32X 5219 4
FSGNJX_D_INX 5219 4
FSGNJX_H 5220 4
FSGNJX_H_INX 5220 4
FSGNJX_Q 5221 4
FSGNJX_S 5222 4
FSGNJX_S_INX 5222 4
FSGNJ_D 5219 4
FSGNJ_D_IN32X 5219 4
FSGNJ_D_INX 5219 4
FSGNJ_H 5220 4
FSGNJ_H_INX 5220 4
FSGNJ_Q 5221 4
FSGNJ_S 5222 4
FSGNJ_S_INX 5222 4
FSH 5223 50
FSQ 5224 50
FSQRT_D 5225 4
FSQRT_D_IN32X 5225 4
FSQRT_D_INX 5225 4
FSQRT_H 5226 4
FSQRT_H_INX 5226 4
FSQRT_Q 5227 4
FSQRT_S 5228 4
FSQRT_S_INX 5228 4
FSUB_D 5148 5
FSUB_D_IN32X 5148 5
FSUB_D_INX 5148 5
FSUB_H 5149 5
FSUB_H_INX 5149 5
FSUB_Q 5150 5
FSUB_S 5151 5
FSUB_S_INX 5151 5
FSW 5132 50
HFENCE_GVMA 0 95
HFENCE_VVMA 0 95
HINVAL_GVMA 0 95
HINVAL_VVMA 0 95
HLVX_HU 0 39
HLVX_WU 0 39
HLV_B 0 39
HLV_BU 0 39
HLV_D 0 39
HLV_H 0 39
HLV_HU 0 39
HLV_W 0 39
HLV_WU 0 39
HSV_B 0 96
HSV_D 0 96
HSV_H 0 96
HSV_W 0 96
Insn16 0 97
Insn32 0 97
Insn48 0 97
Insn64 0 97
InsnB 0 98
InsnCA 0 99
InsnCB 0 100
InsnCI 0 101
InsnCIW 0 101
InsnCJ 0 102
InsnCL 0 99
InsnCR 0 101
InsnCS 0 98
InsnCSS 0 100
InsnI 0 99
InsnI_Mem 0 99
InsnJ 0 103
InsnQC_EAI 0 99
InsnQC_EB 0 104
InsnQC_EI 0 105
InsnQC_EI_Mem 0 105
InsnQC_EJ 0 98
InsnQC_ES 0 104
InsnR 0 105
InsnR4 0 106
InsnS 0 98
InsnU 0 103
JAL 5134 6
JALR 359 4
LB 5135 49
LBU 5135 49
LB_AQ 0 39
LB_AQRL 0 39
LD 5136 49
LD_AQ 0 39
LD_AQRL 0 39
LD_RV32 5136 49
LH 5137 49
LHU 5137 49
LH_AQ 0 39
LH_AQRL 0 39
LH_INX 5137 49
LR_D 5229 39
LR_D_AQ 5229 39
LR_D_AQRL 5229 39
LR_D_RL 5229 39
LR_W 5230 39
LR_W_AQ 5230 39
LR_W_AQRL 5230 39
LR_W_RL 5230 39
LUI 5 6
LW 5138 49
LWU 5138 49
LW_AQ 0 39
LW_AQRL 0 39
LW_INX 5138 49
MACCSU_H00 0 5
MACCSU_H11 0 5
MACCSU_W00 0 5
MACCSU_W11 0 5
MACCU_H00 0 5
MACCU_H01 0 5
MACCU_H11 0 5
MACCU_W00 0 5
MACCU_W01 0 5
MACCU_W11 0 5
MACC_H00 0 5
MACC_H01 0 5
MACC_H11 0 5
MACC_W00 0 5
MACC_W01 0 5
MACC_W11 0 5
MAX 5231 4
MAXU 5231 4
MERGE 0 5
MHACC 0 5
MHACCSU 0 5
MHACCSU_H0 0 5
MHACCSU_H1 0 5
MHACCU 0 5
MHACC_H0 0 5
MHACC_H1 0 5
MHRACC 0 5
MHRACCSU 0 5
MHRACCU 0 5
MIN 5231 4
MINU 5231 4
MIPS_CCMOV 0 5
MIPS_EHB 0 2
MIPS_IHB 0 2
MIPS_LDP 5232 40
MIPS_LWP 5233 40
MIPS_PAUSE 0 2
MIPS_PREF 0 107
MIPS_SDP 5234 53
MIPS_SWP 5235 53
MNRET 0 94
MOP_RR_0 0 4
MOP_RR_1 0 4
MOP_RR_2 0 4
MOP_RR_3 0 4
MOP_RR_4 0 4
MOP_RR_5 0 4
MOP_RR_6 0 4
MOP_RR_7 0 4
MOP_R_0 0 6
MOP_R_1 0 6
MOP_R_10 0 6
MOP_R_11 0 6
MOP_R_12 0 6
MOP_R_13 0 6
MOP_R_14 0 6
MOP_R_15 0 6
MOP_R_16 0 6
MOP_R_17 0 6
MOP_R_18 0 6
MOP_R_19 0 6
MOP_R_2 0 6
MOP_R_20 0 6
MOP_R_21 0 6
MOP_R_22 0 6
MOP_R_23 0 6
MOP_R_24 0 6
MOP_R_25 0 6
MOP_R_26 0 6
MOP_R_27 0 6
MOP_R_28 0 6
MOP_R_29 0 6
MOP_R_3 0 6
MOP_R_30 0 6
MOP_R_31 0 6
MOP_R_4 0 6
MOP_R_5 0 6
MOP_R_6 0 6
MOP_R_7 0 6
MOP_R_8 0 6
MOP_R_9 0 6
MQACC_H00 0 5
MQACC_H01 0 5
MQACC_H11 0 5
MQACC_W00 0 5
MQACC_W01 0 5
MQACC_W11 0 5
MQRACC_H00 0 5
MQRACC_H01 0 5
MQRACC_H11 0 5
MQRACC_W00 0 5
MQRACC_W01 0 5
MQRACC_W11 0 5
MRET 0 94
MSEQ 0 4
MSLT 0 4
MSLTU 0 4
MUL 5139 4
MULH 5139 4
MULHR 0 4
MULHRSU 0 4
MULHRU 0 4
MULHSU 5139 4
MULHSU_H0 0 4
MULHSU_H1 0 4
MULHU 5139 4
MULH_H0 0 4
MULH_H1 0 4
MULQ 0 4
MULQR 0 4
MULSU_H00 0 4
MULSU_H11 0 4
MULSU_W00 0 4
MULSU_W11 0 4
MULU_H00 0 4
MULU_H01 0 4
MULU_H11 0 4
MULU_W00 0 4
MULU_W01 0 4
MULU_W11 0 4
MULW 5236 4
MUL_H00 0 4
MUL_H01 0 4
MUL_H11 0 4
MUL_W00 0 4
MUL_W01 0 4
MUL_W11 0 4
MVM 0 5
MVMN 0 5
NCLIP 0 4
NCLIPI 0 4
NCLIPIU 0 4
NCLIPR 0 4
NCLIPRI 0 4
NCLIPRIU 0 4
NCLIPRU 0 4
NCLIPU 0 4
NDS_ADDIGP 0 6
NDS_BBC 5237 78
NDS_BBS 5237 78
NDS_BEQC 5237 78
NDS_BFOS 4 5
NDS_BFOZ 4 5
NDS_BNEC 5237 78
NDS_FCVT_BF16_S 5157 6
NDS_FCVT_S_BF16 5174 6
NDS_FFB 5102 4
NDS_FFMISM 5102 4
NDS_FFZMISM 5102 4
NDS_FLMISM 5102 4
NDS_FMV_BF16_X 5212 6
NDS_FMV_X_BF16 5214 6
NDS_LBGP 0 39
NDS_LBUGP 0 39
NDS_LDGP 0 39
NDS_LEA_B_ZE 5102 4
NDS_LEA_D 5102 4
NDS_LEA_D_ZE 5102 4
NDS_LEA_H 5102 4
NDS_LEA_H_ZE 5102 4
NDS_LEA_W 5102 4
NDS_LEA_W_ZE 5102 4
NDS_LHGP 0 39
NDS_LHUGP 0 39
NDS_LWGP 0 39
NDS_LWUGP 0 39
NDS_SBGP 0 96
NDS_SDGP 0 96
NDS_SHGP 0 96
NDS_SWGP 0 96
NDS_VD4DOTSU_VV 5238 108
NDS_VD4DOTS_VV 5238 108
NDS_VD4DOTU_VV 5238 108
NDS_VFNCVT_BF16_S 0 109
NDS_VFPMADB_VF 5239 110
NDS_VFPMADT_VF 5239 110
NDS_VFWCVT_F_B 0 111
NDS_VFWCVT_F_BU 0 111
NDS_VFWCVT_F_N 0 111
NDS_VFWCVT_F_NU 0 111
NDS_VFWCVT_S_BF16 0 112
NDS_VLE4_V 5240 113
NDS_VLN8_V 5240 114
NDS_VLNU8_V 5240 114
NSARI 0 4
NSRA 0 4
NSRAI 0 4
NSRAR 0 4
NSRL 0 4
NSRLI 0 4
OR 5102 4
ORC_B 5241 6
ORI 4 4
ORN 5102 4
PAADDU_B 0 4
PAADDU_DB 0 4
PAADDU_DH 0 4
PAADDU_DW 0 4
PAADDU_H 0 4
PAADDU_W 0 4
PAADD_B 0 4
PAADD_DB 0 4
PAADD_DH 0 4
PAADD_DW 0 4
PAADD_H 0 4
PAADD_W 0 4
PAAS_HX 0 4
PAAS_WX 0 4
PAAX_DHX 0 4
PABDSUMAU_B 0 5
PABDSUMU_B 0 4
PABDU_B 0 4
PABDU_DB 0 4
PABDU_DH 0 4
PABDU_H 0 4
PABD_B 0 4
PABD_DB 0 4
PABD_DH 0 4
PABD_H 0 4
PACK 5242 4
PACKH 5242 4
PACKW 5243 4
PADD_B 0 4
PADD_BS 0 4
PADD_DB 0 4
PADD_DBS 0 4
PADD_DH 0 4
PADD_DHS 0 4
PADD_DW 0 4
PADD_DWS 0 4
PADD_H 0 4
PADD_HS 0 4
PADD_W 0 4
PADD_WS 0 4
PASA_DHX 0 4
PASA_HX 0 4
PASA_WX 0 4
PASUBU_B 0 4
PASUBU_DB 0 4
PASUBU_DH 0 4
PASUBU_DW 0 4
PASUBU_H 0 4
PASUBU_W 0 4
PASUB_B 0 4
PASUB_DB 0 4
PASUB_DH 0 4
PASUB_DW 0 4
PASUB_H 0 4
PASUB_W 0 4
PAS_DHX 0 4
PAS_HX 0 4
PAS_WX 0 4
PLI_B 0 6
PLI_DB 0 6
PLI_DH 0 6
PLI_H 0 6
PLI_W 0 6
PLUI_DH 0 6
PLUI_H 0 6
PLUI_W 0 6
PM2ADDASU_H 0 5
PM2ADDASU_W 0 5
PM2ADDAU_H 0 5
PM2ADDAU_W 0 5
PM2ADDA_H 0 5
PM2ADDA_HX 0 5
PM2ADDA_W 0 5
PM2ADDA_WX 0 5
PM2ADDSU_H 0 4
PM2ADDSU_W 0 4
PM2ADDU_H 0 4
PM2ADDU_W 0 4
PM2ADD_H 0 4
PM2ADD_HX 0 4
PM2ADD_W 0 4
PM2ADD_WX 0 4
PM2SADD_H 0 4
PM2SADD_HX 0 4
PM2SUBA_H 0 5
PM2SUBA_HX 0 5
PM2SUBA_W 0 5
PM2SUBA_WX 0 5
PM2SUB_H 0 4
PM2SUB_HX 0 4
PM2SUB_W 0 4
PM2SUB_WX 0 4
PM2WADDASU_H 0 5
PM2WADDAU_H 0 5
PM2WADDA_H 0 5
PM2WADDA_HX 0 5
PM2WADDSU_H 0 4
PM2WADDU_H 0 4
PM2WADD_H 0 4
PM2WADD_HX 0 4
PM2WSUBA_H 0 5
PM2WSUBA_HX 0 5
PM2WSUB_H 0 4
PM2WSUB_HX 0 4
PM4ADDASU_B 0 5
PM4ADDASU_H 0 5
PM4ADDAU_B 0 5
PM4ADDAU_H 0 5
PM4ADDA_B 0 5
PM4ADDA_H 0 5
PM4ADDSU_B 0 4
PM4ADDSU_H 0 4
PM4ADDU_B 0 4
PM4ADDU_H 0 4
PM4ADD_B 0 4
PM4ADD_H 0 4
PMACCSU_W_H00 0 5
PMACCSU_W_H11 0 5
PMACCU_W_H00 0 5
PMACCU_W_H01 0 5
PMACCU_W_H11 0 5
PMACC_W_H00 0 5
PMACC_W_H01 0 5
PMACC_W_H11 0 5
PMAXU_B 0 4
PMAXU_DB 0 4
PMAXU_DH 0 4
PMAXU_DW 0 4
PMAXU_H 0 4
PMAXU_W 0 4
PMAX_B 0 4
PMAX_DB 0 4
PMAX_DH 0 4
PMAX_DW 0 4
PMAX_H 0 4
PMAX_W 0 4
PMHACCSU_H 0 5
PMHACCSU_H_B0 0 5
PMHACCSU_H_B1 0 5
PMHACCSU_W 0 5
PMHACCSU_W_H0 0 5
PMHACCSU_W_H1 0 5
PMHACCU_H 0 5
PMHACCU_W 0 5
PMHACC_H 0 5
PMHACC_H_B0 0 5
PMHACC_H_B1 0 5
PMHACC_W 0 5
PMHACC_W_H0 0 5
PMHACC_W_H1 0 5
PMHRACCSU_H 0 5
PMHRACCSU_W 0 5
PMHRACCU_H 0 5
PMHRACCU_W 0 5
PMHRACC_H 0 5
PMHRACC_W 0 5
PMINU_B 0 4
PMINU_DB 0 4
PMINU_DH 0 4
PMINU_DW 0 4
PMINU_H 0 4
PMINU_W 0 4
PMIN_B 0 4
PMIN_DB 0 4
PMIN_DH 0 4
PMIN_DW 0 4
PMIN_H 0 4
PMIN_W 0 4
PMQ2ADDA_H 0 5
PMQ2ADDA_W 0 5
PMQ2ADD_H 0 4
PMQ2ADD_W 0 4
PMQACC_W_H00 0 5
PMQACC_W_H01 0 5
PMQACC_W_H11 0 5
PMQR2ADDA_H 0 5
PMQR2ADDA_W 0 5
PMQR2ADD_H 0 4
PMQR2ADD_W 0 4
PMQRACC_W_H00 0 5
PMQRACC_W_H01 0 5
PMQRACC_W_H11 0 5
PMQRWACC 0 5
PMQRWACC_H 0 5
PMQWACC 0 5
PMQWACC_H 0 5
PMSEQ_B 0 4
PMSEQ_DB 0 4
PMSEQ_DH 0 4
PMSEQ_DW 0 4
PMSEQ_H 0 4
PMSEQ_W 0 4
PMSLTU_B 0 4
PMSLTU_DB 0 4
PMSLTU_DH 0 4
PMSLTU_DW 0 4
PMSLTU_H 0 4
PMSLTU_W 0 4
PMSLT_B 0 4
PMSLT_DB 0 4
PMSLT_DH 0 4
PMSLT_DW 0 4
PMSLT_H 0 4
PMSLT_W 0 4
PMULHRSU_H 0 4
PMULHRSU_W 0 4
PMULHRU_H 0 4
PMULHRU_W 0 4
PMULHR_H 0 4
PMULHR_W 0 4
PMULHSU_H 0 4
PMULHSU_H_B0 0 4
PMULHSU_H_B1 0 4
PMULHSU_W 0 4
PMULHSU_W_H0 0 4
PMULHSU_W_H1 0 4
PMULHU_H 0 4
PMULHU_W 0 4
PMULH_H 0 4
PMULH_H_B0 0 4
PMULH_H_B1 0 4
PMULH_W 0 4
PMULH_W_H0 0 4
PMULH_W_H1 0 4
PMULQR_H 0 4
PMULQR_W 0 4
PMULQ_H 0 4
PMULQ_W 0 4
PMULSU_H_B00 0 4
PMULSU_H_B11 0 4
PMULSU_W_H00 0 4
PMULSU_W_H11 0 4
PMULU_H_B00 0 4
PMULU_H_B01 0 4
PMULU_H_B11 0 4
PMULU_W_H00 0 4
PMULU_W_H01 0 4
PMULU_W_H11 0 4
PMUL_H_B00 0 4
PMUL_H_B01 0 4
PMUL_H_B11 0 4
PMUL_W_H00 0 4
PMUL_W_H01 0 4
PMUL_W_H11 0 4
PNCLIPIU_B 0 4
PNCLIPIU_H 0 4
PNCLIPI_B 0 4
PNCLIPI_H 0 4
PNCLIPRIU_B 0 4
PNCLIPRIU_H 0 4
PNCLIPRI_B 0 4
PNCLIPRI_H 0 4
PNCLIPRU_BS 0 4
PNCLIPRU_HS 0 4
PNCLIPR_BS 0 4
PNCLIPR_HS 0 4
PNCLIPU_BS 0 4
PNCLIPU_HS 0 4
PNCLIP_BS 0 4
PNCLIP_HS 0 4
PNSARI_B 0 4
PNSARI_H 0 4
PNSRAI_B 0 4
PNSRAI_H 0 4
PNSRAR_BS 0 4
PNSRAR_HS 0 4
PNSRA_BS 0 4
PNSRA_HS 0 4
PNSRLI_B 0 4
PNSRLI_H 0 4
PNSRL_BS 0 4
PNSRL_HS 0 4
PPAIREO_B 0 4
PPAIREO_DB 0 4
PPAIREO_DH 0 4
PPAIREO_H 0 4
PPAIREO_W 0 4
PPAIRE_B 0 4
PPAIRE_DB 0 4
PPAIRE_DH 0 4
PPAIRE_H 0 4
PPAIROE_B 0 4
PPAIROE_DB 0 4
PPAIROE_DH 0 4
PPAIROE_H 0 4
PPAIROE_W 0 4
PPAIRO_B 0 4
PPAIRO_DB 0 4
PPAIRO_DH 0 4
PPAIRO_H 0 4
PPAIRO_W 0 4
PREDSUMU_BS 0 4
PREDSUMU_DBS 0 4
PREDSUMU_DHS 0 4
PREDSUMU_HS 0 4
PREDSUMU_WS 0 4
PREDSUM_BS 0 4
PREDSUM_DBS 0 4
PREDSUM_DHS 0 4
PREDSUM_HS 0 4
PREDSUM_WS 0 4
PREFETCH_I 0 115
PREFETCH_R 0 115
PREFETCH_W 0 115
PSABS_B 0 6
PSABS_DB 0 6
PSABS_DH 0 6
PSABS_H 0 6
PSADDU_B 0 4
PSADDU_DB 0 4
PSADDU_DH 0 4
PSADDU_DW 0 4
PSADDU_H 0 4
PSADDU_W 0 4
PSADD_B 0 4
PSADD_DB 0 4
PSADD_DH 0 4
PSADD_DW 0 4
PSADD_H 0 4
PSADD_W 0 4
PSAS_DHX 0 4
PSAS_HX 0 4
PSAS_WX 0 4
PSATI_DH 0 4
PSATI_DW 0 4
PSATI_H 0 4
PSATI_W 0 4
PSA_DHX 0 4
PSA_HX 0 4
PSA_WX 0 4
PSEXT_DH_B 0 6
PSEXT_DW_B 0 6
PSEXT_DW_H 0 6
PSEXT_H_B 0 6
PSEXT_W_B 0 6
PSEXT_W_H 0 6
PSH1ADD_DH 0 4
PSH1ADD_DW 0 4
PSH1ADD_H 0 4
PSH1ADD_W 0 4
PSLLI_B 0 4
PSLLI_DB 0 4
PSLLI_DH 0 4
PSLLI_DW 0 4
PSLLI_H 0 4
PSLLI_W 0 4
PSLL_BS 0 4
PSLL_DBS 0 4
PSLL_DHS 0 4
PSLL_DWS 0 4
PSLL_HS 0 4
PSLL_WS 0 4
PSRAI_B 0 4
PSRAI_DB 0 4
PSRAI_DH 0 4
PSRAI_DW 0 4
PSRAI_H 0 4
PSRAI_W 0 4
PSRARI_DH 0 4
PSRARI_DW 0 4
PSRARI_H 0 4
PSRARI_W 0 4
PSRA_BS 0 4
PSRA_DBS 0 4
PSRA_DHS 0 4
PSRA_DWS 0 4
PSRA_HS 0 4
PSRA_WS 0 4
PSRLI_B 0 4
PSRLI_DB 0 4
PSRLI_DH 0 4
PSRLI_DW 0 4
PSRLI_H 0 4
PSRLI_W 0 4
PSRL_BS 0 4
PSRL_DBS 0 4
PSRL_DHS 0 4
PSRL_DWS 0 4
PSRL_HS 0 4
PSRL_WS 0 4
PSSA_DHX 0 4
PSSA_HX 0 4
PSSA_WX 0 4
PSSH1SADD_DH 0 4
PSSH1SADD_DW 0 4
PSSH1SADD_H 0 4
PSSH1SADD_W 0 4
PSSHAR_DHS 0 4
PSSHAR_DWS 0 4
PSSHAR_HS 0 4
PSSHAR_WS 0 4
PSSHA_DHS 0 4
PSSHA_DWS 0 4
PSSHA_HS 0 4
PSSHA_WS 0 4
PSSLAI_DH 0 4
PSSLAI_DW 0 4
PSSLAI_H 0 4
PSSLAI_W 0 4
PSSUBU_B 0 4
PSSUBU_DB 0 4
PSSUBU_DH 0 4
PSSUBU_DW 0 4
PSSUBU_H 0 4
PSSUBU_W 0 4
PSSUB_B 0 4
PSSUB_DB 0 4
PSSUB_DH 0 4
PSSUB_DW 0 4
PSSUB_H 0 4
PSSUB_W 0 4
PSUB_B 0 4
PSUB_DB 0 4
PSUB_DH 0 4
PSUB_DW 0 4
PSUB_H 0 4
PSUB_W 0 4
PUSATI_DH 0 4
PUSATI_DW 0 4
PUSATI_H 0 4
PUSATI_W 0 4
PWADDAU_B 0 5
PWADDAU_H 0 5
PWADDA_B 0 5
PWADDA_H 0 5
PWADDU_B 0 4
PWADDU_H 0 4
PWADD_B 0 4
PWADD_H 0 4
PWMACCSU_H 0 5
PWMACCU_H 0 5
PWMACC_H 0 5
PWMULSU_B 0 4
PWMULSU_H 0 4
PWMULU_B 0 4
PWMULU_H 0 4
PWMUL_B 0 4
PWMUL_H 0 4
PWSLAI_B 0 4
PWSLAI_H 0 4
PWSLA_BS 0 4
PWSLA_HS 0 4
PWSLLI_B 0 4
PWSLLI_H 0 4
PWSLL_BS 0 4
PWSLL_HS 0 4
PWSUBAU_B 0 5
PWSUBAU_H 0 5
PWSUBA_B 0 5
PWSUBA_H 0 5
PWSUBU_B 0 4
PWSUBU_H 0 4
PWSUB_B 0 4
PWSUB_H 0 4
QC_ADDSAT 5102 4
QC_ADDUSAT 5102 4
QC_BEQI 0 78
QC_BGEI 0 78
QC_BGEUI 0 78
QC_BLTI 0 78
QC_BLTUI 0 78
QC_BNEI 0 78
QC_BREV32 4 6
QC_CLO 4 6
QC_CLRINTI 0 12
QC_CM_MVA01S 5119 81
QC_CM_MVSA01 5119 82
QC_CM_POP 5120 83
QC_CM_POPRET 5120 84
QC_CM_POPRETZ 5121 85
QC_CM_PUSH 5122 86
QC_CM_PUSHFP 5244 116
QC_COMPRESS2 4 6
QC_COMPRESS3 4 6
QC_CSRRWR 0 13
QC_CSRRWRI 0 13
QC_CTO 4 6
QC_C_BEXTI 4 4
QC_C_BSETI 4 4
QC_C_CLRINT 0 12
QC_C_DI 0 2
QC_C_DIR 0 117
QC_C_EI 0 2
QC_C_EIR 0 12
QC_C_EXTU 4 4
QC_C_MIENTER 0 118
QC_C_MIENTER_NEST 0 118
QC_C_MILEAVERET 0 119
QC_C_MNRET 0 94
QC_C_MRET 0 94
QC_C_MULIADD 5102 5
QC_C_MVEQZ 5102 4
QC_C_SETINT 0 12
QC_C_SYNC 0 12
QC_C_SYNCR 0 12
QC_C_SYNCWF 0 12
QC_C_SYNCWL 0 12
QC_EXPAND2 4 6
QC_EXPAND3 4 6
QC_EXT 4 5
QC_EXTD 4 5
QC_EXTDPR 5102 4
QC_EXTDPRH 5102 4
QC_EXTDR 5102 4
QC_EXTDU 4 5
QC_EXTDUPR 5102 4
QC_EXTDUPRH 5102 4
QC_EXTDUR 5102 4
QC_EXTU 4 5
QC_E_ADDAI 4 4
QC_E_ADDI 4 4
QC_E_ANDAI 4 4
QC_E_ANDI 4 4
QC_E_BEQI 0 78
QC_E_BGEI 0 78
QC_E_BGEUI 0 78
QC_E_BLTI 0 78
QC_E_BLTUI 0 78
QC_E_BNEI 0 78
QC_E_J 0 26
QC_E_JAL 0 28
QC_E_LB 0 49
QC_E_LBU 0 49
QC_E_LH 0 49
QC_E_LHU 0 49
QC_E_LI 5 6
QC_E_LW 0 49
QC_E_ORAI 4 4
QC_E_ORI 4 4
QC_E_SB 0 50
QC_E_SH 0 50
QC_E_SW 0 50
QC_E_XORAI 4 4
QC_E_XORI 4 4
QC_INSB 5102 64
QC_INSBH 5102 64
QC_INSBHR 5245 5
QC_INSBI 4 64
QC_INSBPR 5245 5
QC_INSBPRH 5245 5
QC_INSBR 5245 5
QC_INSBRI 5102 5
QC_INW 0 13
QC_LI 5 6
QC_LIEQ 5245 64
QC_LIEQI 5102 64
QC_LIGE 5245 64
QC_LIGEI 5102 64
QC_LIGEU 5245 64
QC_LIGEUI 5102 64
QC_LILT 5245 64
QC_LILTI 5102 64
QC_LILTU 5245 64
QC_LILTUI 5102 64
QC_LINE 5245 64
QC_LINEI 5102 64
QC_LRB 0 120
QC_LRBU 0 120
QC_LRH 0 120
QC_LRHU 0 120
QC_LRW 0 120
QC_LWM 0 120
QC_LWMI 0 120
QC_MULIADD 5102 5
QC_MVEQ 5246 64
QC_MVEQI 5245 64
QC_MVGE 5246 64
QC_MVGEI 5245 64
QC_MVGEU 5246 64
QC_MVGEUI 5245 64
QC_MVLT 5246 64
QC_MVLTI 5245 64
QC_MVLTU 5246 64
QC_MVLTUI 5245 64
QC_MVNE 5246 64
QC_MVNEI 5245 64
QC_NORM 4 6
QC_NORMEU 4 6
QC_NORMU 4 6
QC_OUTW 0 121
QC_PPUTCI 0 12
QC_SELECTEQI 5245 64
QC_SELECTIEQ 5245 64
QC_SELECTIEQI 5102 64
QC_SELECTIIEQ 5102 64
QC_SELECTIINE 5102 64
QC_SELECTINE 5245 64
QC_SELECTINEI 5102 64
QC_SELECTNEI 5245 64
QC_SETINTI 0 12
QC_SETWM 0 53
QC_SETWMI 0 53
QC_SHLADD 5102 5
QC_SHLSAT 5102 4
QC_SHLUSAT 5102 4
QC_SRB 0 53
QC_SRH 0 53
QC_SRW 0 53
QC_SUBSAT 5102 4
QC_SUBUSAT 5102 4
QC_SWM 0 53
QC_SWMI 0 53
QC_SYNC 0 12
QC_SYNCR 0 12
QC_SYNCWF 0 12
QC_SYNCWL 0 12
QC_WRAP 5102 4
QC_WRAPI 4 4
QK_C_LBU 5135 49
QK_C_LBUSP 5135 49
QK_C_LHU 5137 49
QK_C_LHUSP 5137 49
QK_C_SB 5141 50
QK_C_SBSP 5141 50
QK_C_SH 5143 50
QK_C_SHSP 5143 50
REM 5247 4
REMU 5247 4
REMUW 5248 4
REMW 5248 4
REV16 0 6
REV8_RV32 5249 6
REV8_RV64 5249 6
REV_RV32 0 6
REV_RV64 0 6
RI_VEXTRACT 0 122
RI_VINSERT 0 108
RI_VUNZIP2A_VV 5250 108
RI_VUNZIP2B_VV 5250 108
RI_VZERO 0 123
RI_VZIP2A_VV 5250 108
RI_VZIP2B_VV 5250 108
RI_VZIPEVEN_VV 5250 108
RI_VZIPODD_VV 5250 108
ROL 5251 4
ROLW 5252 4
ROR 5251 4
RORI 5253 4
RORIW 5254 4
RORW 5252 4
SADD 0 4
SADDU 0 4
SATI_RV32 0 4
SATI_RV64 0 4
SB 5141 50
SB_AQRL 0 96
SB_RL 0 96
SCTRCLR 0 2
SC_D 5255 37
SC_D_AQ 5255 37
SC_D_AQRL 5255 37
SC_D_RL 5255 37
SC_W 5256 37
SC_W_AQ 5256 37
SC_W_AQRL 5256 37
SC_W_RL 5256 37
SD 5142 50
SD_AQRL 0 96
SD_RL 0 96
SD_RV32 5142 50
SEXT_B 4 6
SEXT_H 4 6
SFENCE_INVAL_IR 0 2
SFENCE_VMA 0 95
SFENCE_W_INVAL 0 2
SF_CDISCARD_D_L1 0 12
SF_CEASE 0 2
SF_CFLUSH_D_L1 0 12
SF_MM_E4M3_E4M3 0 124
SF_MM_E4M3_E5M2 0 124
SF_MM_E5M2_E4M3 0 124
SF_MM_E5M2_E5M2 0 124
SF_MM_F_F 0 124
SF_MM_S_S 0 125
SF_MM_S_U 0 125
SF_MM_U_S 0 125
SF_MM_U_U 0 125
SF_VC_FV 0 126
SF_VC_FVV 0 126
SF_VC_FVW 0 126
SF_VC_I 0 126
SF_VC_IV 0 126
SF_VC_IVV 0 126
SF_VC_IVW 0 126
SF_VC_VV 0 126
SF_VC_VVV 0 126
SF_VC_VVW 0 126
SF_VC_V_FV 0 127
SF_VC_V_FVV 0 128
SF_VC_V_FVW 0 128
SF_VC_V_I 0 127
SF_VC_V_IV 0 127
SF_VC_V_IVV 0 128
SF_VC_V_IVW 0 128
SF_VC_V_VV 0 127
SF_VC_V_VVV 0 128
SF_VC_V_VVW 0 128
SF_VC_V_X 0 127
SF_VC_V_XV 0 127
SF_VC_V_XVV 0 128
SF_VC_V_XVW 0 128
SF_VC_X 0 126
SF_VC_XV 0 126
SF_VC_XVV 0 126
SF_VC_XVW 0 126
SF_VFEXPA_V 5257 122
SF_VFEXP_V 5258 122
SF_VFNRCLIP_XU_F_QF 5259 110
SF_VFNRCLIP_X_F_QF 5259 110
SF_VFWMACC_4x4x4 5260 122
SF_VLTE16 0 129
SF_VLTE32 0 129
SF_VLTE64 0 129
SF_VLTE8 0 129
SF_VQMACCSU_2x8x2 5261 122
SF_VQMACCSU_4x8x4 5262 122
SF_VQMACCUS_2x8x2 5261 122
SF_VQMACCUS_4x8x4 5262 122
SF_VQMACCU_2x8x2 5261 122
SF_VQMACCU_4x8x4 5262 122
SF_VQMACC_2x8x2 5261 122
SF_VQMACC_4x8x4 5262 122
SF_VSETTK 0 130
SF_VSETTM 0 130
SF_VSETTN 0 130
SF_VSTE16 0 131
SF_VSTE32 0 131
SF_VSTE64 0 131
SF_VSTE8 0 131
SF_VTDISCARD 0 2
SF_VTMV_T_V 0 132
SF_VTMV_V_T 0 133
SF_VTZERO_T 0 134
SH 5143 50
SH1ADD 5263 4
SH1ADD_UW 5264 4
SH2ADD 5263 4
SH2ADD_UW 5264 4
SH3ADD 5263 4
SH3ADD_UW 5264 4
SHA 0 4
SHA256SIG0 0 6
SHA256SIG1 0 6
SHA256SUM0 0 6
SHA256SUM1 0 6
SHA512SIG0 0 6
SHA512SIG0H 0 4
SHA512SIG0L 0 4
SHA512SIG1 0 6
SHA512SIG1H 0 4
SHA512SIG1L 0 4
SHA512SUM0 0 6
SHA512SUM0R 0 4
SHA512SUM1 0 6
SHA512SUM1R 0 4
SHAR 0 4
SH_AQRL 0 96
SH_INX 5143 50
SH_RL 0 96
SINVAL_VMA 0 95
SLL 5265 4
SLLI 5144 4
SLLIW 5266 4
SLLI_UW 5266 4
SLLW 5267 4
SLT 5102 4
SLTI 4 4
SLTIU 4 4
SLTU 5102 4
SLX 0 5
SM3P0 0 6
SM3P1 0 6
SM4ED 0 5
SM4KS 0 5
SMT_VMADOT 0 4
SMT_VMADOT1 0 4
SMT_VMADOT1SU 0 4
SMT_VMADOT1U 0 4
SMT_VMADOT1US 0 4
SMT_VMADOT2 0 4
SMT_VMADOT2SU 0 4
SMT_VMADOT2U 0 4
SMT_VMADOT2US 0 4
SMT_VMADOT3 0 4
SMT_VMADOT3SU 0 4
SMT_VMADOT3U 0 4
SMT_VMADOT3US 0 4
SMT_VMADOTSU 0 4
SMT_VMADOTU 0 4
SMT_VMADOTUS 0 4
SRA 5265 4
SRAI 5144 4
SRAIW 5266 4
SRARI_RV32 0 4
SRARI_RV64 0 4
SRAW 5267 4
SRET 0 94
SRL 5265 4
SRLI 5144 4
SRLIW 5266 4
SRLW 5267 4
SRX 0 5
SSAMOSWAP_D 0 76
SSAMOSWAP_D_AQ 0 76
SSAMOSWAP_D_AQRL 0 76
SSAMOSWAP_D_RL 0 76
SSAMOSWAP_W 0 76
SSAMOSWAP_W_AQ 0 76
SSAMOSWAP_W_AQRL 0 76
SSAMOSWAP_W_RL 0 76
SSH1SADD 0 4
SSHA 0 4
SSHAR 0 4
SSLAI 0 4
SSPOPCHK 0 92
SSPUSH 0 93
SSRDP 0 135
SSUB 0 4
SSUBU 0 4
SUB 5102 4
SUBD 0 4
SUBW 5104 4
SW 5145 50
SW_AQRL 0 96
SW_INX 5145 50
SW_RL 0 96
TH_ADDSL 5263 5
TH_DCACHE_CALL 0 2
TH_DCACHE_CIALL 0 2
TH_DCACHE_CIPA 0 12
TH_DCACHE_CISW 0 12
TH_DCACHE_CIVA 0 12
TH_DCACHE_CPA 0 12
TH_DCACHE_CPAL1 0 12
TH_DCACHE_CSW 0 12
TH_DCACHE_CVA 0 12
TH_DCACHE_CVAL1 0 12
TH_DCACHE_IALL 0 2
TH_DCACHE_IPA 0 12
TH_DCACHE_ISW 0 12
TH_DCACHE_IVA 0 12
TH_EXT 0 5
TH_EXTU 0 5
TH_FF0 0 6
TH_FF1 0 6
TH_FLRD 5129 120
TH_FLRW 5130 120
TH_FLURD 5129 120
TH_FLURW 5130 120
TH_FSRD 5131 53
TH_FSRW 5132 53
TH_FSURD 5131 53
TH_FSURW 5132 53
TH_ICACHE_IALL 0 2
TH_ICACHE_IALLS 0 2
TH_ICACHE_IPA 0 12
TH_ICACHE_IVA 0 12
TH_L2CACHE_CALL 0 2
TH_L2CACHE_CIALL 0 2
TH_L2CACHE_IALL 0 2
TH_LBIA 5135 136
TH_LBIB 5135 136
TH_LBUIA 5135 136
TH_LBUIB 5135 136
TH_LDD 5232 136
TH_LDIA 5138 136
TH_LDIB 5138 136
TH_LHIA 5137 136
TH_LHIB 5137 136
TH_LHUIA 5137 136
TH_LHUIB 5137 136
TH_LRB 5135 120
TH_LRBU 5135 120
TH_LRD 5138 120
TH_LRH 5137 120
TH_LRHU 5137 120
TH_LRW 5138 120
TH_LRWU 5138 120
TH_LURB 5135 120
TH_LURBU 5135 120
TH_LURD 5135 120
TH_LURH 5135 120
TH_LURHU 5135 120
TH_LURW 5135 120
TH_LURWU 5135 120
TH_LWD 5233 136
TH_LWIA 5138 136
TH_LWIB 5138 136
TH_LWUD 5233 136
TH_LWUIA 5137 136
TH_LWUIB 5137 136
TH_MULA 0 5
TH_MULAH 0 5
TH_MULAW 0 5
TH_MULS 0 5
TH_MULSH 0 5
TH_MULSW 0 5
TH_MVEQZ 0 5
TH_MVNEZ 0 5
TH_REV 0 6
TH_REVW 0 6
TH_SBIA 5141 137
TH_SBIB 5141 137
TH_SDD 5268 138
TH_SDIA 5145 137
TH_SDIB 5145 137
TH_SFENCE_VMAS 0 95
TH_SHIA 5143 137
TH_SHIB 5143 137
TH_SRB 5141 53
TH_SRD 5145 53
TH_SRH 5143 53
TH_SRRI 0 4
TH_SRRIW 0 4
TH_SRW 5145 53
TH_SURB 5135 53
TH_SURD 5135 53
TH_SURH 5135 53
TH_SURW 5135 53
TH_SWD 5269 138
TH_SWIA 5145 137
TH_SWIB 5145 137
TH_SYNC 0 2
TH_SYNC_I 0 2
TH_SYNC_IS 0 2
TH_SYNC_S 0 2
TH_TST 5110 4
TH_TSTNBZ 0 6
TH_VMAQASU_VV 0 139
TH_VMAQASU_VX 0 139
TH_VMAQAUS_VX 0 139
TH_VMAQAU_VV 0 139
TH_VMAQAU_VX 0 139
TH_VMAQA_VV 0 139
TH_VMAQA_VX 0 139
UNIMP 0 2
UNZIP16HP 0 4
UNZIP16P 0 4
UNZIP8HP 0 4
UNZIP8P 0 4
UNZIP_RV32 5270 6
USATI_RV32 0 4
USATI_RV64 0 4
VAADDU_VV 5271 108
VAADDU_VX 5272 108
VAADD_VV 5271 108
VAADD_VX 5272 108
VADC_VIM 5273 108
VADC_VVM 5274 108
VADC_VXM 5275 108
VADD_VI 5276 108
VADD_VV 5250 108
VADD_VX 5277 108
VAESDF_VS 5278 122
VAESDF_VV 5278 122
VAESDM_VS 5278 122
VAESDM_VV 5278 122
VAESEF_VS 5278 122
VAESEF_VV 5278 122
VAESEM_VS 5278 122
VAESEM_VV 5278 122
VAESKF1_VI 5279 122
VAESKF2_VI 5280 108
VAESZ_VS 5281 122
VANDN_VV 5250 108
VANDN_VX 5277 108
VAND_VI 5276 108
VAND_VV 5250 108
VAND_VX 5277 108
VASUBU_VV 5271 108
VASUBU_VX 5272 108
VASUB_VV 5271 108
VASUB_VX 5272 108
VBREV8_V 0 122
VBREV_V 0 122
VCLMULH_VV 5282 108
VCLMULH_VX 5283 108
VCLMUL_VV 5282 108
VCLMUL_VX 5283 108
VCLZ_V 0 122
VCOMPRESS_VM 5284 122
VCPOP_M 5285 122
VCPOP_V 0 122
VCTZ_V 0 122
VDIVU_VV 5286 108
VDIVU_VX 5287 108
VDIV_VV 5286 108
VDIV_VX 5287 108
VFADD_VF 5288 110
VFADD_VV 5289 110
VFCLASS_V 5290 122
VFCVT_F_XU_V 5291 111
VFCVT_F_X_V 5291 111
VFCVT_RTZ_XU_F_V 5292 122
VFCVT_RTZ_X_F_V 5292 122
VFCVT_XU_F_V 5292 111
VFCVT_X_F_V 5292 111
VFDIV_VF 5293 110
VFDIV_VV 5294 110
VFIRST_M 5295 122
VFMACC_VF 5296 140
VFMACC_VV 5297 140
VFMADD_VF 5296 140
VFMADD_VV 5297 140
VFMAX_VF 5298 108
VFMAX_VV 5299 108
VFMERGE_VFM 5300 108
VFMIN_VF 5298 108
VFMIN_VV 5299 108
VFMSAC_VF 5296 140
VFMSAC_VV 5297 140
VFMSUB_VF 5296 140
VFMSUB_VV 5297 140
VFMUL_VF 5301 110
VFMUL_VV 5302 110
VFMV_F_S 1057 112
VFMV_S_F 1058 122
VFMV_V_F 5303 112
VFNCVTBF16_F_F_W 5304 111
VFNCVTBF16_SAT_F_F_W 5304 111
VFNCVT_F_F_Q 5304 111
VFNCVT_F_F_W 5304 111
VFNCVT_F_XU_W 5305 111
VFNCVT_F_X_W 5305 111
VFNCVT_ROD_F_F_W 5304 122
VFNCVT_RTZ_XU_F_W 5306 122
VFNCVT_RTZ_X_F_W 5306 122
VFNCVT_SAT_F_F_Q 5304 111
VFNCVT_XU_F_W 5306 111
VFNCVT_X_F_W 5306 111
VFNMACC_VF 5296 140
VFNMACC_VV 5297 140
VFNMADD_VF 5296 140
VFNMADD_VV 5297 140
VFNMSAC_VF 5296 140
VFNMSAC_VV 5297 140
VFNMSUB_VF 5296 140
VFNMSUB_VV 5297 140
VFRDIV_VF 5293 110
VFREC7_V 5307 111
VFREDMAX_VS 5308 108
VFREDMIN_VS 5308 108
VFREDOSUM_VS 5309 110
VFREDUSUM_VS 5310 110
VFRSQRT7_V 5307 122
VFRSUB_VF 5288 110
VFSGNJN_VF 5311 108
VFSGNJN_VV 5312 108
VFSGNJX_VF 5311 108
VFSGNJX_VV 5312 108
VFSGNJ_VF 5311 108
VFSGNJ_VV 5312 108
VFSLIDE1DOWN_VF 5313 108
VFSLIDE1UP_VF 5313 108
VFSQRT_V 5314 111
VFSUB_VF 5288 110
VFSUB_VV 5289 110
VFWADD_VF 5315 110
VFWADD_VV 5316 110
VFWADD_WF 5315 110
VFWADD_WV 5316 110
VFWCVTBF16_F_F_V 5317 122
VFWCVT_F_F_V 5317 122
VFWCVT_F_XU_V 5318 122
VFWCVT_F_X_V 5318 122
VFWCVT_RTZ_XU_F_V 5319 122
VFWCVT_RTZ_X_F_V 5319 122
VFWCVT_XU_F_V 5319 111
VFWCVT_X_F_V 5319 111
VFWMACCBF16_VF 5320 140
VFWMACCBF16_VV 5321 140
VFWMACC_VF 5320 140
VFWMACC_VV 5321 140
VFWMSAC_VF 5320 140
VFWMSAC_VV 5321 140
VFWMUL_VF 5322 110
VFWMUL_VV 5323 110
VFWNMACC_VF 5320 140
VFWNMACC_VV 5321 140
VFWNMSAC_VF 5320 140
VFWNMSAC_VV 5321 140
VFWREDOSUM_VS 5324 110
VFWREDUSUM_VS 5325 110
VFWSUB_VF 5315 110
VFWSUB_VV 5316 110
VFWSUB_WF 5315 110
VFWSUB_WV 5316 110
VGHSH_VS 5326 108
VGHSH_VV 5326 108
VGMUL_VS 5327 122
VGMUL_VV 5327 122
VID_V 5328 112
VIOTA_M 5329 122
VL1RE16_V 5330 39
VL1RE32_V 5330 39
VL1RE64_V 5330 39
VL1RE8_V 5330 39
VL2RE16_V 5331 39
VL2RE32_V 5331 39
VL2RE64_V 5331 39
VL2RE8_V 5331 39
VL4RE16_V 5332 39
VL4RE32_V 5332 39
VL4RE64_V 5332 39
VL4RE8_V 5332 39
VL8RE16_V 5333 39
VL8RE32_V 5333 39
VL8RE64_V 5333 39
VL8RE8_V 5333 39
VLE16FF_V 5334 141
VLE16_V 5240 141
VLE32FF_V 5334 141
VLE32_V 5240 141
VLE64FF_V 5334 141
VLE64_V 5240 141
VLE8FF_V 5334 141
VLE8_V 5240 141
VLM_V 5335 142
VLOXEI16_V 5336 143
VLOXEI32_V 5337 143
VLOXEI64_V 5338 143
VLOXEI8_V 5339 143
VLOXSEG2EI16_V 5340 143
VLOXSEG2EI32_V 5341 143
VLOXSEG2EI64_V 5342 143
VLOXSEG2EI8_V 5343 143
VLOXSEG3EI16_V 5344 143
VLOXSEG3EI32_V 5345 143
VLOXSEG3EI64_V 5346 143
VLOXSEG3EI8_V 5347 143
VLOXSEG4EI16_V 5348 143
VLOXSEG4EI32_V 5349 143
VLOXSEG4EI64_V 5350 143
VLOXSEG4EI8_V 5351 143
VLOXSEG5EI16_V 5352 143
VLOXSEG5EI32_V 5353 143
VLOXSEG5EI64_V 5354 143
VLOXSEG5EI8_V 5355 143
VLOXSEG6EI16_V 5356 143
VLOXSEG6EI32_V 5357 143
VLOXSEG6EI64_V 5358 143
VLOXSEG6EI8_V 5359 143
VLOXSEG7EI16_V 5360 143
VLOXSEG7EI32_V 5361 143
VLOXSEG7EI64_V 5362 143
VLOXSEG7EI8_V 5363 143
VLOXSEG8EI16_V 5364 143
VLOXSEG8EI32_V 5365 143
VLOXSEG8EI64_V 5366 143
VLOXSEG8EI8_V 5367 143
VLSE16_V 5368 143
VLSE32_V 5369 143
VLSE64_V 5370 143
VLSE8_V 5371 143
VLSEG2E16FF_V 5372 141
VLSEG2E16_V 5373 141
VLSEG2E32FF_V 5374 141
VLSEG2E32_V 5375 141
VLSEG2E64FF_V 5376 141
VLSEG2E64_V 5377 141
VLSEG2E8FF_V 5378 141
VLSEG2E8_V 5379 141
VLSEG3E16FF_V 5380 141
VLSEG3E16_V 5381 141
VLSEG3E32FF_V 5382 141
VLSEG3E32_V 5383 141
VLSEG3E64FF_V 5384 141
VLSEG3E64_V 5385 141
VLSEG3E8FF_V 5386 141
VLSEG3E8_V 5387 141
VLSEG4E16FF_V 5388 141
VLSEG4E16_V 5389 141
VLSEG4E32FF_V 5390 141
VLSEG4E32_V 5391 141
VLSEG4E64FF_V 5392 141
VLSEG4E64_V 5393 141
VLSEG4E8FF_V 5394 141
VLSEG4E8_V 5395 141
VLSEG5E16FF_V 5396 141
VLSEG5E16_V 5397 141
VLSEG5E32FF_V 5398 141
VLSEG5E32_V 5399 141
VLSEG5E64FF_V 5400 141
VLSEG5E64_V 5401 141
VLSEG5E8FF_V 5402 141
VLSEG5E8_V 5403 141
VLSEG6E16FF_V 5404 141
VLSEG6E16_V 5405 141
VLSEG6E32FF_V 5406 141
VLSEG6E32_V 5407 141
VLSEG6E64FF_V 5408 141
VLSEG6E64_V 5409 141
VLSEG6E8FF_V 5410 141
VLSEG6E8_V 5411 141
VLSEG7E16FF_V 5412 141
VLSEG7E16_V 5413 141
VLSEG7E32FF_V 5414 141
VLSEG7E32_V 5415 141
VLSEG7E64FF_V 5416 141
VLSEG7E64_V 5417 141
VLSEG7E8FF_V 5418 141
VLSEG7E8_V 5419 141
VLSEG8E16FF_V 5420 141
VLSEG8E16_V 5421 141
VLSEG8E32FF_V 5422 141
VLSEG8E32_V 5423 141
VLSEG8E64FF_V 5424 141
VLSEG8E64_V 5425 141
VLSEG8E8FF_V 5426 141
VLSEG8E8_V 5427 141
VLSSEG2E16_V 5428 143
VLSSEG2E32_V 5429 143
VLSSEG2E64_V 5430 143
VLSSEG2E8_V 5431 143
VLSSEG3E16_V 5432 143
VLSSEG3E32_V 5433 143
VLSSEG3E64_V 5434 143
VLSSEG3E8_V 5435 143
VLSSEG4E16_V 5436 143
VLSSEG4E32_V 5437 143
VLSSEG4E64_V 5438 143
VLSSEG4E8_V 5439 143
VLSSEG5E16_V 5440 143
VLSSEG5E32_V 5441 143
VLSSEG5E64_V 5442 143
VLSSEG5E8_V 5443 143
VLSSEG6E16_V 5444 143
VLSSEG6E32_V 5445 143
VLSSEG6E64_V 5446 143
VLSSEG6E8_V 5447 143
VLSSEG7E16_V 5448 143
VLSSEG7E32_V 5449 143
VLSSEG7E64_V 5450 143
VLSSEG7E8_V 5451 143
VLSSEG8E16_V 5452 143
VLSSEG8E32_V 5453 143
VLSSEG8E64_V 5454 143
VLSSEG8E8_V 5455 143
VLUXEI16_V 5456 143
VLUXEI32_V 5457 143
VLUXEI64_V 5458 143
VLUXEI8_V 5459 143
VLUXSEG2EI16_V 5460 143
VLUXSEG2EI32_V 5461 143
VLUXSEG2EI64_V 5462 143
VLUXSEG2EI8_V 5463 143
VLUXSEG3EI16_V 5464 143
VLUXSEG3EI32_V 5465 143
VLUXSEG3EI64_V 5466 143
VLUXSEG3EI8_V 5467 143
VLUXSEG4EI16_V 5468 143
VLUXSEG4EI32_V 5469 143
VLUXSEG4EI64_V 5470 143
VLUXSEG4EI8_V 5471 143
VLUXSEG5EI16_V 5472 143
VLUXSEG5EI32_V 5473 143
VLUXSEG5EI64_V 5474 143
VLUXSEG5EI8_V 5475 143
VLUXSEG6EI16_V 5476 143
VLUXSEG6EI32_V 5477 143
VLUXSEG6EI64_V 5478 143
VLUXSEG6EI8_V 5479 143
VLUXSEG7EI16_V 5480 143
VLUXSEG7EI32_V 5481 143
VLUXSEG7EI64_V 5482 143
VLUXSEG7EI8_V 5483 143
VLUXSEG8EI16_V 5484 143
VLUXSEG8EI32_V 5485 143
VLUXSEG8EI64_V 5486 143
VLUXSEG8EI8_V 5487 143
VMACC_VV 5488 139
VMACC_VX 5489 139
VMADC_VI 5490 122
VMADC_VIM 5491 108
VMADC_VV 5492 122
VMADC_VVM 5493 108
VMADC_VX 5494 122
VMADC_VXM 5495 108
VMADD_VV 5488 139
VMADD_VX 5489 139
VMANDN_MM 5496 122
VMAND_MM 5496 122
VMAXU_VV 5497 108
VMAXU_VX 5498 108
VMAX_VV 5497 108
VMAX_VX 5498 108
VMERGE_VIM 5499 108
VMERGE_VVM 5500 108
VMERGE_VXM 5501 108
VMFEQ_VF 5502 108
VMFEQ_VV 5503 108
VMFGE_VF 5502 108
VMFGT_VF 5502 108
VMFLE_VF 5502 108
VMFLE_VV 5503 108
VMFLT_VF 5502 108
VMFLT_VV 5503 108
VMFNE_VF 5502 108
VMFNE_VV 5503 108
VMINU_VV 5497 108
VMINU_VX 5498 108
VMIN_VV 5497 108
VMIN_VX 5498 108
VMNAND_MM 5496 122
VMNOR_MM 5496 122
VMORN_MM 5496 122
VMOR_MM 5496 122
VMSBC_VV 5492 122
VMSBC_VVM 5493 108
VMSBC_VX 5494 122
VMSBC_VXM 5495 108
VMSBF_M 5504 122
VMSEQ_VI 5505 108
VMSEQ_VV 5506 108
VMSEQ_VX 5507 108
VMSGTU_VI 5505 108
VMSGTU_VX 5507 108
VMSGT_VI 5505 108
VMSGT_VX 5507 108
VMSIF_M 5504 122
VMSLEU_VI 5505 108
VMSLEU_VV 5506 108
VMSLEU_VX 5507 108
VMSLE_VI 5505 108
VMSLE_VV 5506 108
VMSLE_VX 5507 108
VMSLTU_VV 5506 108
VMSLTU_VX 5507 108
VMSLT_VV 5506 108
VMSLT_VX 5507 108
VMSNE_VI 5505 108
VMSNE_VV 5506 108
VMSNE_VX 5507 108
VMSOF_M 5504 122
VMULHSU_VV 5508 108
VMULHSU_VX 5509 108
VMULHU_VV 5508 108
VMULHU_VX 5509 108
VMULH_VV 5508 108
VMULH_VX 5509 108
VMUL_VV 5508 108
VMUL_VX 5509 108
VMV1R_V 5510 144
VMV2R_V 5511 144
VMV4R_V 5512 144
VMV8R_V 5513 144
VMV_S_X 3062 122
VMV_V_I 5514 112
VMV_V_V 5515 112
VMV_V_X 5516 112
VMV_X_S 3084 112
VMXNOR_MM 5496 122
VMXOR_MM 5496 122
VNCLIPU_WI 5517 108
VNCLIPU_WV 5518 108
VNCLIPU_WX 5519 108
VNCLIP_WI 5517 108
VNCLIP_WV 5518 108
VNCLIP_WX 5519 108
VNMSAC_VV 5488 139
VNMSAC_VX 5489 139
VNMSUB_VV 5488 139
VNMSUB_VX 5489 139
VNSRA_WI 5520 108
VNSRA_WV 5521 108
VNSRA_WX 5522 108
VNSRL_WI 5520 108
VNSRL_WV 5521 108
VNSRL_WX 5522 108
VOR_VI 5276 108
VOR_VV 5250 108
VOR_VX 5277 108
VQDOTSU_VV 0 139
VQDOTSU_VX 0 139
VQDOTUS_VX 0 139
VQDOTU_VV 0 139
VQDOTU_VX 0 139
VQDOT_VV 0 139
VQDOT_VX 0 139
VREDAND_VS 5523 108
VREDMAXU_VS 5524 108
VREDMAX_VS 5524 108
VREDMINU_VS 5524 108
VREDMIN_VS 5524 108
VREDOR_VS 5523 108
VREDSUM_VS 5523 108
VREDXOR_VS 5523 108
VREMU_VV 5286 108
VREMU_VX 5287 108
VREM_VV 5286 108
VREM_VX 5287 108
VREV8_V 0 122
VRGATHEREI16_VV 5525 108
VRGATHER_VI 5526 108
VRGATHER_VV 5527 108
VRGATHER_VX 5528 108
VROL_VV 5250 108
VROL_VX 5277 108
VROR_VI 5529 108
VROR_VV 5250 108
VROR_VX 5277 108
VRSUB_VI 5276 108
VRSUB_VX 5277 108
VS1R_V 5530 96
VS2R_V 5531 96
VS4R_V 5532 96
VS8R_V 5533 96
VSADDU_VI 5534 108
VSADDU_VV 5535 108
VSADDU_VX 5536 108
VSADD_VI 5534 108
VSADD_VV 5535 108
VSADD_VX 5536 108
VSBC_VVM 5274 108
VSBC_VXM 5275 108
VSE16_V 5537 145
VSE32_V 5537 145
VSE64_V 5537 145
VSE8_V 5537 145
VSETIVLI 3493 146
VSETVL 5538 146
VSETVLI 53 146
VSEXT_VF2 5539 122
VSEXT_VF4 5539 122
VSEXT_VF8 5539 122
VSHA2CH_VV 5540 108
VSHA2CL_VV 5541 108
VSHA2MS_VV 5542 108
VSLIDE1DOWN_VX 5543 108
VSLIDE1UP_VX 5543 108
VSLIDEDOWN_VI 5544 108
VSLIDEDOWN_VX 5545 108
VSLIDEUP_VI 5544 108
VSLIDEUP_VX 5546 108
VSLL_VI 5547 108
VSLL_VV 5548 108
VSLL_VX 5549 108
VSM3C_VI 5550 108
VSM3ME_VV 5551 122
VSM4K_VI 5552 122
VSM4R_VS 5278 122
VSM4R_VV 5278 122
VSMUL_VV 5553 108
VSMUL_VX 5554 108
VSM_V 5555 147
VSOXEI16_V 5556 148
VSOXEI32_V 5557 148
VSOXEI64_V 5558 148
VSOXEI8_V 5559 148
VSOXSEG2EI16_V 5560 148
VSOXSEG2EI32_V 5561 148
VSOXSEG2EI64_V 5562 148
VSOXSEG2EI8_V 5563 148
VSOXSEG3EI16_V 5564 148
VSOXSEG3EI32_V 5565 148
VSOXSEG3EI64_V 5566 148
VSOXSEG3EI8_V 5567 148
VSOXSEG4EI16_V 5568 148
VSOXSEG4EI32_V 5569 148
VSOXSEG4EI64_V 5570 148
VSOXSEG4EI8_V 5571 148
VSOXSEG5EI16_V 5572 148
VSOXSEG5EI32_V 5573 148
VSOXSEG5EI64_V 5574 148
VSOXSEG5EI8_V 5575 148
VSOXSEG6EI16_V 5576 148
VSOXSEG6EI32_V 5577 148
VSOXSEG6EI64_V 5578 148
VSOXSEG6EI8_V 5579 148
VSOXSEG7EI16_V 5580 148
VSOXSEG7EI32_V 5581 148
VSOXSEG7EI64_V 5582 148
VSOXSEG7EI8_V 5583 148
VSOXSEG8EI16_V 5584 148
VSOXSEG8EI32_V 5585 148
VSOXSEG8EI64_V 5586 148
VSOXSEG8EI8_V 5587 148
VSRA_VI 5547 108
VSRA_VV 5548 108
VSRA_VX 5549 108
VSRL_VI 5547 108
VSRL_VV 5548 108
VSRL_VX 5549 108
VSSE16_V 5588 148
VSSE32_V 5589 148
VSSE64_V 5590 148
VSSE8_V 5591 148
VSSEG2E16_V 5592 145
VSSEG2E32_V 5593 145
VSSEG2E64_V 5594 145
VSSEG2E8_V 5595 145
VSSEG3E16_V 5596 145
VSSEG3E32_V 5597 145
VSSEG3E64_V 5598 145
VSSEG3E8_V 5599 145
VSSEG4E16_V 5600 145
VSSEG4E32_V 5601 145
VSSEG4E64_V 5602 145
VSSEG4E8_V 5603 145
VSSEG5E16_V 5604 145
VSSEG5E32_V 5605 145
VSSEG5E64_V 5606 145
VSSEG5E8_V 5607 145
VSSEG6E16_V 5608 145
VSSEG6E32_V 5609 145
VSSEG6E64_V 5610 145
VSSEG6E8_V 5611 145
VSSEG7E16_V 5612 145
VSSEG7E32_V 5613 145
VSSEG7E64_V 5614 145
VSSEG7E8_V 5615 145
VSSEG8E16_V 5616 145
VSSEG8E32_V 5617 145
VSSEG8E64_V 5618 145
VSSEG8E8_V 5619 145
VSSRA_VI 5620 108
VSSRA_VV 5621 108
VSSRA_VX 5622 108
VSSRL_VI 5620 108
VSSRL_VV 5621 108
VSSRL_VX 5622 108
VSSSEG2E16_V 5623 148
VSSSEG2E32_V 5624 148
VSSSEG2E64_V 5625 148
VSSSEG2E8_V 5626 148
VSSSEG3E16_V 5627 148
VSSSEG3E32_V 5628 148
VSSSEG3E64_V 5629 148
VSSSEG3E8_V 5630 148
VSSSEG4E16_V 5631 148
VSSSEG4E32_V 5632 148
VSSSEG4E64_V 5633 148
VSSSEG4E8_V 5634 148
VSSSEG5E16_V 5635 148
VSSSEG5E32_V 5636 148
VSSSEG5E64_V 5637 148
VSSSEG5E8_V 5638 148
VSSSEG6E16_V 5639 148
VSSSEG6E32_V 5640 148
VSSSEG6E64_V 5641 148
VSSSEG6E8_V 5642 148
VSSSEG7E16_V 5643 148
VSSSEG7E32_V 5644 148
VSSSEG7E64_V 5645 148
VSSSEG7E8_V 5646 148
VSSSEG8E16_V 5647 148
VSSSEG8E32_V 5648 148
VSSSEG8E64_V 5649 148
VSSSEG8E8_V 5650 148
VSSUBU_VV 5535 108
VSSUBU_VX 5536 108
VSSUB_VV 5535 108
VSSUB_VX 5536 108
VSUB_VV 5250 108
VSUB_VX 5277 108
VSUXEI16_V 5651 148
VSUXEI32_V 5652 148
VSUXEI64_V 5653 148
VSUXEI8_V 5654 148
VSUXSEG2EI16_V 5655 148
VSUXSEG2EI32_V 5656 148
VSUXSEG2EI64_V 5657 148
VSUXSEG2EI8_V 5658 148
VSUXSEG3EI16_V 5659 148
VSUXSEG3EI32_V 5660 148
VSUXSEG3EI64_V 5661 148
VSUXSEG3EI8_V 5662 148
VSUXSEG4EI16_V 5663 148
VSUXSEG4EI32_V 5664 148
VSUXSEG4EI64_V 5665 148
VSUXSEG4EI8_V 5666 148
VSUXSEG5EI16_V 5667 148
VSUXSEG5EI32_V 5668 148
VSUXSEG5EI64_V 5669 148
VSUXSEG5EI8_V 5670 148
VSUXSEG6EI16_V 5671 148
VSUXSEG6EI32_V 5672 148
VSUXSEG6EI64_V 5673 148
VSUXSEG6EI8_V 5674 148
VSUXSEG7EI16_V 5675 148
VSUXSEG7EI32_V 5676 148
VSUXSEG7EI64_V 5677 148
VSUXSEG7EI8_V 5678 148
VSUXSEG8EI16_V 5679 148
VSUXSEG8EI32_V 5680 148
VSUXSEG8EI64_V 5681 148
VSUXSEG8EI8_V 5682 148
VT_MASKC 5102 4
VT_MASKCN 5102 4
VWADDU_VV 5683 108
VWADDU_VX 5684 108
VWADDU_WV 5683 108
VWADDU_WX 5684 108
VWADD_VV 5683 108
VWADD_VX 5684 108
VWADD_WV 5683 108
VWADD_WX 5684 108
VWMACCSU_VV 5685 139
VWMACCSU_VX 5686 139
VWMACCUS_VX 5686 139
VWMACCU_VV 5685 139
VWMACCU_VX 5686 139
VWMACC_VV 5685 139
VWMACC_VX 5686 139
VWMULSU_VV 5687 108
VWMULSU_VX 5688 108
VWMULU_VV 5687 108
VWMULU_VX 5688 108
VWMUL_VV 5687 108
VWMUL_VX 5688 108
VWREDSUMU_VS 5689 108
VWREDSUM_VS 5689 108
VWSLL_VI 5547 108
VWSLL_VV 5548 108
VWSLL_VX 5549 108
VWSUBU_VV 5683 108
VWSUBU_VX 5684 108
VWSUBU_WV 5683 108
VWSUBU_WX 5684 108
VWSUB_VV 5683 108
VWSUB_VX 5684 108
VWSUB_WV 5683 108
VWSUB_WX 5684 108
VXOR_VI 5276 108
VXOR_VV 5250 108
VXOR_VX 5277 108
VZEXT_VF2 5539 122
VZEXT_VF4 5539 122
VZEXT_VF8 5539 122
WADD 0 4
WADDA 0 5
WADDAU 0 5
WADDU 0 4
WFI 0 2
WMACC 0 5
WMACCSU 0 5
WMACCU 0 5
WMUL 0 4
WMULSU 0 4
WMULU 0 4
WRS_NTO 0 2
WRS_STO 0 2
WSLA 0 4
WSLAI 0 4
WSLL 0 4
WSLLI 0 4
WSUB 0 4
WSUBA 0 5
WSUBAU 0 5
WSUBU 0 4
WZIP16P 0 4
WZIP8P 0 4
XNOR 5102 4
XOR 5102 4
XORI 4 4
XPERM4 5690 4
XPERM8 5690 4
ZEXT_H_RV32 4 6
ZEXT_H_RV64 4 6
ZIP16HP 0 4
ZIP16P 0 4
ZIP8HP 0 4
ZIP8P 0 4
ZIP_RV32 5270 6`;
export const shapes: string = `[0,1,1,[],[]]
[0,0,0,[],[]]
[4,0,0,[],[]]
[0,0,1,[],[]]
[0,1,3,[],[]]
[0,1,4,[],[]]
[0,1,2,[],[]]
[4,0,4,[],[]]
[13,0,2,[],[]]
[15,0,0,[],[]]
[13,1,6,[],[]]
[1,1,1,[],[]]
[4,0,1,[],[]]
[4,1,3,[],[]]
[0,0,2,[],[]]
[39,1,1,[],[]]
[7,0,0,[],[]]
[20,0,0,[],[]]
[15,0,2,[],[]]
[15,0,3,[],[]]
[0,0,2,[62],[62]]
[0,0,1,[3,2],[3,2]]
[7,0,2,[65],[61,66,67,88,89,90,91]]
[1,0,2,[],[66,67,88,89,90,91]]
[7,0,1,[62],[62]]
[3,2,5,[],[]]
[160,0,1,[],[]]
[224,0,2,[],[]]
[8,0,1,[],[61]]
[136,1,2,[],[]]
[0,1,7,[],[]]
[1,1,7,[],[]]
[0,1,6,[],[]]
[0,1,8,[],[]]
[5,1,2,[],[]]
[3,2,6,[],[]]
[1,2,3,[],[]]
[2,1,3,[],[]]
[160,1,2,[],[]]
[1,1,2,[],[]]
[1,2,4,[],[]]
[160,0,3,[],[]]
[6,0,0,[61],[]]
[5,0,1,[],[]]
[6,0,1,[],[]]
[3,3,8,[],[]]
[3,3,7,[],[]]
[3,2,7,[],[]]
[144,0,0,[],[]]
[1,1,3,[],[]]
[2,0,3,[],[]]
[0,1,1,[6],[]]
[0,1,2,[],[6,8]]
[2,0,4,[],[]]
[4,0,9,[],[]]
[4,0,8,[],[]]
[5,0,5,[],[]]
[0,1,4,[8],[8]]
[0,1,3,[],[6,8]]
[6,0,5,[],[]]
[4,0,5,[],[]]
[4,1,5,[],[]]
[152,0,1,[62],[]]
[136,1,4,[70],[70]]
[0,1,5,[],[]]
[0,2,5,[],[]]
[4,2,4,[],[]]
[0,1,1,[3,2],[]]
[4,1,1,[2],[]]
[0,1,1,[3],[]]
[0,2,3,[],[]]
[0,1,2,[3],[3]]
[0,0,1,[],[3,2]]
[4,0,1,[],[2]]
[0,0,1,[],[3]]
[0,0,1,[],[9]]
[3,1,3,[],[]]
[3,1,4,[],[]]
[32,0,3,[],[]]
[2,0,1,[],[]]
[0,0,1,[],[61]]
[0,0,2,[],[70,71]]
[0,2,2,[70,71],[]]
[1,0,2,[62],[62]]
[17,0,2,[62],[62]]
[17,0,2,[62],[62,70]]
[2,0,2,[62],[62]]
[5,1,3,[],[]]
[2,1,4,[],[]]
[0,1,3,[62],[]]
[32,0,2,[],[]]
[128,0,1,[],[]]
[1,0,1,[5],[5]]
[2,0,1,[5],[5]]
[148,0,0,[],[]]
[4,0,2,[],[]]
[2,0,2,[],[]]
[7,0,1,[],[]]
[7,0,5,[],[]]
[7,1,5,[],[]]
[7,0,4,[],[]]
[7,1,4,[],[]]
[7,0,3,[],[]]
[7,1,3,[],[]]
[7,0,6,[],[]]
[7,1,6,[],[]]
[7,1,7,[],[]]
[3,0,3,[],[]]
[0,1,4,[6,8],[]]
[0,1,2,[3,6,8],[]]
[0,1,4,[3,6,8],[]]
[0,1,3,[3,6,8],[]]
[0,1,2,[6,8],[]]
[1,1,2,[8,6],[]]
[1,1,3,[8,6],[]]
[3,0,2,[],[]]
[2,0,2,[62],[62,68]]
[4,1,1,[],[]]
[6,0,0,[61,62,65,66,67,68,70,71,72,73,74,75,76,77,88,89,90,91],[62,68]]
[149,0,0,[62],[61,62,65,66,67,68,70,71,72,73,74,75,76,77,88,89,90,91]]
[1,1,4,[],[]]
[4,0,3,[],[]]
[0,1,3,[6,8],[]]
[0,1,1,[6,8],[]]
[0,0,3,[3],[]]
[0,0,3,[8,6],[]]
[4,0,4,[6,8],[]]
[4,1,4,[6,8],[]]
[4,1,5,[6,8],[]]
[1,0,2,[8,6],[]]
[4,1,2,[],[8,6]]
[2,0,2,[8,6],[]]
[0,0,2,[8,6],[]]
[0,1,2,[8,6],[]]
[0,0,1,[8,6],[]]
[0,1,1,[5],[]]
[1,2,5,[],[]]
[2,1,5,[],[]]
[2,0,5,[],[]]
[0,1,5,[6,8],[]]
[0,1,5,[3,6,8],[]]
[1,1,3,[6,8],[]]
[1,1,2,[6,8],[]]
[1,1,4,[6,8],[]]
[0,1,2,[8],[]]
[2,0,3,[6,8],[]]
[4,1,3,[],[6,8]]
[2,0,2,[6,8],[]]
[2,0,4,[6,8],[]]`;
export const registers: string = `["","",[],[]]
["FCSR","fcsr",[],[]]
["FFLAGS","fflags",[],[]]
["FRM","frm",[],[]]
["SF_VCIX_STATE","sf.vcix_state",[],[]]
["SSP","ssp",[],[]]
["VL","vl",[],[]]
["VLENB","vlenb",[],[],"constant"]
["VTYPE","vtype",[],[]]
["VXRM","vxrm",[],[]]
["VXSAT","vxsat",[],[]]
["DUMMY_REG_PAIR_WITH_X0","0",[],[252]]
["T0","mt0",[],[]]
["T1","mt1",[],[]]
["T2","mt2",[],[]]
["T3","mt3",[],[]]
["T4","mt4",[],[]]
["T5","mt5",[],[]]
["T6","mt6",[],[]]
["T7","mt7",[],[]]
["T8","mt8",[],[]]
["T9","mt9",[],[]]
["T10","mt10",[],[]]
["T11","mt11",[],[]]
["T12","mt12",[],[]]
["T13","mt13",[],[]]
["T14","mt14",[],[]]
["T15","mt15",[],[]]
["V0","v0",[],[285,286,287,358,373,380,410,424,453,466,494,521,547,572]]
["V1","v1",[],[285,286,287,328,358,373,380,381,410,424,425,453,466,467,494,495,521,522,547,548,572]]
["V2","v2",[],[286,287,288,328,329,359,373,380,381,382,410,411,424,425,426,453,454,466,467,468,494,495,496,521,522,523,547,548,549,572]]
["V3","v3",[],[286,287,288,329,330,359,373,380,381,382,383,411,424,425,426,427,453,454,466,467,468,469,494,495,496,497,521,522,523,524,547,548,549,550,572]]
["V4","v4",[],[287,289,290,330,331,359,360,374,380,382,383,384,411,412,424,425,426,427,428,454,455,466,467,468,469,470,494,495,496,497,498,521,522,523,524,525,547,548,549,550,551,572]]
["V5","v5",[],[287,289,290,331,332,359,360,374,380,383,384,385,411,412,424,426,427,428,429,454,455,466,467,468,469,470,471,495,496,497,498,499,521,522,523,524,525,526,547,548,549,550,551,552,572]]
["V6","v6",[],[287,290,291,332,333,360,361,374,380,384,385,386,411,412,413,427,428,429,430,454,455,456,466,468,469,470,471,472,495,496,497,498,499,500,522,523,524,525,526,527,547,548,549,550,551,552,553,572]]
["V7","v7",[],[287,290,291,333,334,360,361,374,380,385,386,387,411,412,413,428,429,430,431,454,455,456,466,469,470,471,472,473,496,497,498,499,500,501,522,523,524,525,526,527,528,548,549,550,551,552,553,554,572]]
["V8","v8",[],[292,293,294,334,335,361,362,374,375,386,387,388,412,413,414,429,430,431,432,454,455,456,457,470,471,472,473,474,497,498,499,500,501,502,523,524,525,526,527,528,529,548,549,550,551,552,553,554,555]]
["V9","v9",[],[292,293,294,335,336,361,362,374,375,387,388,389,412,413,414,430,431,432,433,454,455,456,457,471,472,473,474,475,498,499,500,501,502,503,524,525,526,527,528,529,530,549,550,551,552,553,554,555,556]]
["V10","v10",[],[293,294,295,336,337,362,363,374,375,388,389,390,413,414,415,431,432,433,434,455,456,457,458,472,473,474,475,476,499,500,501,502,503,504,525,526,527,528,529,530,531,550,551,552,553,554,555,556,557]]
["V11","v11",[],[293,294,295,337,338,362,363,374,375,389,390,391,413,414,415,432,433,434,435,455,456,457,458,473,474,475,476,477,500,501,502,503,504,505,526,527,528,529,530,531,532,551,552,553,554,555,556,557,558]]
["V12","v12",[],[294,296,297,338,339,363,364,375,376,390,391,392,414,415,416,433,434,435,436,456,457,458,459,474,475,476,477,478,501,502,503,504,505,506,527,528,529,530,531,532,533,552,553,554,555,556,557,558,559]]
["V13","v13",[],[294,296,297,339,340,363,364,375,376,391,392,393,414,415,416,434,435,436,437,456,457,458,459,475,476,477,478,479,502,503,504,505,506,507,528,529,530,531,532,533,534,553,554,555,556,557,558,559,560]]
["V14","v14",[],[294,297,298,340,341,364,365,375,376,392,393,394,415,416,417,435,436,437,438,457,458,459,460,476,477,478,479,480,503,504,505,506,507,508,529,530,531,532,533,534,535,554,555,556,557,558,559,560,561]]
["V15","v15",[],[294,297,298,341,342,364,365,375,376,393,394,395,415,416,417,436,437,438,439,457,458,459,460,477,478,479,480,481,504,505,506,507,508,509,530,531,532,533,534,535,536,555,556,557,558,559,560,561,562]]
["V16","v16",[],[299,300,301,342,343,365,366,376,377,394,395,396,416,417,418,437,438,439,440,458,459,460,461,478,479,480,481,482,505,506,507,508,509,510,531,532,533,534,535,536,537,556,557,558,559,560,561,562,563]]
["V17","v17",[],[299,300,301,343,344,365,366,376,377,395,396,397,416,417,418,438,439,440,441,458,459,460,461,479,480,481,482,483,506,507,508,509,510,511,532,533,534,535,536,537,538,557,558,559,560,561,562,563,564]]
["V18","v18",[],[300,301,302,344,345,366,367,376,377,396,397,398,417,418,419,439,440,441,442,459,460,461,462,480,481,482,483,484,507,508,509,510,511,512,533,534,535,536,537,538,539,558,559,560,561,562,563,564,565]]
["V19","v19",[],[300,301,302,345,346,366,367,376,377,397,398,399,417,418,419,440,441,442,443,459,460,461,462,481,482,483,484,485,508,509,510,511,512,513,534,535,536,537,538,539,540,559,560,561,562,563,564,565,566]]
["V20","v20",[],[301,303,304,346,347,367,368,377,378,398,399,400,418,419,420,441,442,443,444,460,461,462,463,482,483,484,485,486,509,510,511,512,513,514,535,536,537,538,539,540,541,560,561,562,563,564,565,566,567]]
["V21","v21",[],[301,303,304,347,348,367,368,377,378,399,400,401,418,419,420,442,443,444,445,460,461,462,463,483,484,485,486,487,510,511,512,513,514,515,536,537,538,539,540,541,542,561,562,563,564,565,566,567,568]]
["V22","v22",[],[301,304,305,348,349,368,369,377,378,400,401,402,419,420,421,443,444,445,446,461,462,463,464,484,485,486,487,488,511,512,513,514,515,516,537,538,539,540,541,542,543,562,563,564,565,566,567,568,569]]
["V23","v23",[],[301,304,305,349,350,368,369,377,378,401,402,403,419,420,421,444,445,446,447,461,462,463,464,485,486,487,488,489,512,513,514,515,516,517,538,539,540,541,542,543,544,563,564,565,566,567,568,569,570]]
["V24","v24",[],[306,307,308,350,351,369,370,378,379,402,403,404,420,421,422,445,446,447,448,462,463,464,465,486,487,488,489,490,513,514,515,516,517,518,539,540,541,542,543,544,545,564,565,566,567,568,569,570,571]]
["V25","v25",[],[306,307,308,351,352,369,370,378,379,403,404,405,420,421,422,446,447,448,449,462,463,464,465,487,488,489,490,491,514,515,516,517,518,519,540,541,542,543,544,545,546,565,566,567,568,569,570,571]]
["V26","v26",[],[307,308,309,352,353,370,371,378,379,404,405,406,421,422,423,447,448,449,450,463,464,465,488,489,490,491,492,515,516,517,518,519,520,541,542,543,544,545,546,566,567,568,569,570,571]]
["V27","v27",[],[307,308,309,353,354,370,371,378,379,405,406,407,421,422,423,448,449,450,451,463,464,465,489,490,491,492,493,516,517,518,519,520,542,543,544,545,546,567,568,569,570,571]]
["V28","v28",[],[308,310,311,354,355,371,372,379,406,407,408,422,423,449,450,451,452,464,465,490,491,492,493,517,518,519,520,543,544,545,546,568,569,570,571]]
["V29","v29",[],[308,310,311,355,356,371,372,379,407,408,409,422,423,450,451,452,464,465,491,492,493,518,519,520,544,545,546,569,570,571]]
["V30","v30",[],[308,311,312,356,357,372,379,408,409,423,451,452,465,492,493,519,520,545,546,570,571]]
["V31","v31",[],[308,311,312,357,372,379,409,423,452,465,493,520,546,571]]
["X0","zero",[253,220],[252],"constant"]
["X1","ra",[254,221],[]]
["X2","sp",[255,222],[313]]
["X3","gp",[256,223],[313]]
["X4","tp",[257,224],[314]]
["X5","t0",[258,225],[314]]
["X6","t1",[259,226],[315]]
["X7","t2",[260,227],[315]]
["X8","s0",[261,228],[316]]
["X9","s1",[262,229],[316]]
["X10","a0",[263,230],[317]]
["X11","a1",[264,231],[317]]
["X12","a2",[265,232],[318]]
["X13","a3",[266,233],[318]]
["X14","a4",[267,234],[319]]
["X15","a5",[268,235],[319]]
["X16","a6",[269,236],[320]]
["X17","a7",[270,237],[320]]
["X18","s2",[271,238],[321]]
["X19","s3",[272,239],[321]]
["X20","s4",[273,240],[322]]
["X21","s5",[274,241],[322]]
["X22","s6",[275,242],[323]]
["X23","s7",[276,243],[323]]
["X24","s8",[277,244],[324]]
["X25","s9",[278,245],[324]]
["X26","s10",[279,246],[325]]
["X27","s11",[280,247],[325]]
["X28","t3",[281,248],[326]]
["X29","t4",[282,249],[326]]
["X30","t5",[283,250],[327]]
["X31","t6",[284,251],[327]]
["F0_D","ft0",[124,156],[188]]
["F1_D","ft1",[125,157],[189]]
["F2_D","ft2",[126,158],[190]]
["F3_D","ft3",[127,159],[191]]
["F4_D","ft4",[128,160],[192]]
["F5_D","ft5",[129,161],[193]]
["F6_D","ft6",[130,162],[194]]
["F7_D","ft7",[131,163],[195]]
["F8_D","fs0",[132,164],[196]]
["F9_D","fs1",[133,165],[197]]
["F10_D","fa0",[134,166],[198]]
["F11_D","fa1",[135,167],[199]]
["F12_D","fa2",[136,168],[200]]
["F13_D","fa3",[137,169],[201]]
["F14_D","fa4",[138,170],[202]]
["F15_D","fa5",[139,171],[203]]
["F16_D","fa6",[140,172],[204]]
["F17_D","fa7",[141,173],[205]]
["F18_D","fs2",[142,174],[206]]
["F19_D","fs3",[143,175],[207]]
["F20_D","fs4",[144,176],[208]]
["F21_D","fs5",[145,177],[209]]
["F22_D","fs6",[146,178],[210]]
["F23_D","fs7",[147,179],[211]]
["F24_D","fs8",[148,180],[212]]
["F25_D","fs9",[149,181],[213]]
["F26_D","fs10",[150,182],[214]]
["F27_D","fs11",[151,183],[215]]
["F28_D","ft8",[152,184],[216]]
["F29_D","ft9",[153,185],[217]]
["F30_D","ft10",[154,186],[218]]
["F31_D","ft11",[155,187],[219]]
["F0_F","ft0",[156],[92,188]]
["F1_F","ft1",[157],[93,189]]
["F2_F","ft2",[158],[94,190]]
["F3_F","ft3",[159],[95,191]]
["F4_F","ft4",[160],[96,192]]
["F5_F","ft5",[161],[97,193]]
["F6_F","ft6",[162],[98,194]]
["F7_F","ft7",[163],[99,195]]
["F8_F","fs0",[164],[100,196]]
["F9_F","fs1",[165],[101,197]]
["F10_F","fa0",[166],[102,198]]
["F11_F","fa1",[167],[103,199]]
["F12_F","fa2",[168],[104,200]]
["F13_F","fa3",[169],[105,201]]
["F14_F","fa4",[170],[106,202]]
["F15_F","fa5",[171],[107,203]]
["F16_F","fa6",[172],[108,204]]
["F17_F","fa7",[173],[109,205]]
["F18_F","fs2",[174],[110,206]]
["F19_F","fs3",[175],[111,207]]
["F20_F","fs4",[176],[112,208]]
["F21_F","fs5",[177],[113,209]]
["F22_F","fs6",[178],[114,210]]
["F23_F","fs7",[179],[115,211]]
["F24_F","fs8",[180],[116,212]]
["F25_F","fs9",[181],[117,213]]
["F26_F","fs10",[182],[118,214]]
["F27_F","fs11",[183],[119,215]]
["F28_F","ft8",[184],[120,216]]
["F29_F","ft9",[185],[121,217]]
["F30_F","ft10",[186],[122,218]]
["F31_F","ft11",[187],[123,219]]
["F0_H","ft0",[],[92,124,188]]
["F1_H","ft1",[],[93,125,189]]
["F2_H","ft2",[],[94,126,190]]
["F3_H","ft3",[],[95,127,191]]
["F4_H","ft4",[],[96,128,192]]
["F5_H","ft5",[],[97,129,193]]
["F6_H","ft6",[],[98,130,194]]
["F7_H","ft7",[],[99,131,195]]
["F8_H","fs0",[],[100,132,196]]
["F9_H","fs1",[],[101,133,197]]
["F10_H","fa0",[],[102,134,198]]
["F11_H","fa1",[],[103,135,199]]
["F12_H","fa2",[],[104,136,200]]
["F13_H","fa3",[],[105,137,201]]
["F14_H","fa4",[],[106,138,202]]
["F15_H","fa5",[],[107,139,203]]
["F16_H","fa6",[],[108,140,204]]
["F17_H","fa7",[],[109,141,205]]
["F18_H","fs2",[],[110,142,206]]
["F19_H","fs3",[],[111,143,207]]
["F20_H","fs4",[],[112,144,208]]
["F21_H","fs5",[],[113,145,209]]
["F22_H","fs6",[],[114,146,210]]
["F23_H","fs7",[],[115,147,211]]
["F24_H","fs8",[],[116,148,212]]
["F25_H","fs9",[],[117,149,213]]
["F26_H","fs10",[],[118,150,214]]
["F27_H","fs11",[],[119,151,215]]
["F28_H","ft8",[],[120,152,216]]
["F29_H","ft9",[],[121,153,217]]
["F30_H","ft10",[],[122,154,218]]
["F31_H","ft11",[],[123,155,219]]
["F0_Q","ft0",[92,124,156],[]]
["F1_Q","ft1",[93,125,157],[]]
["F2_Q","ft2",[94,126,158],[]]
["F3_Q","ft3",[95,127,159],[]]
["F4_Q","ft4",[96,128,160],[]]
["F5_Q","ft5",[97,129,161],[]]
["F6_Q","ft6",[98,130,162],[]]
["F7_Q","ft7",[99,131,163],[]]
["F8_Q","fs0",[100,132,164],[]]
["F9_Q","fs1",[101,133,165],[]]
["F10_Q","fa0",[102,134,166],[]]
["F11_Q","fa1",[103,135,167],[]]
["F12_Q","fa2",[104,136,168],[]]
["F13_Q","fa3",[105,137,169],[]]
["F14_Q","fa4",[106,138,170],[]]
["F15_Q","fa5",[107,139,171],[]]
["F16_Q","fa6",[108,140,172],[]]
["F17_Q","fa7",[109,141,173],[]]
["F18_Q","fs2",[110,142,174],[]]
["F19_Q","fs3",[111,143,175],[]]
["F20_Q","fs4",[112,144,176],[]]
["F21_Q","fs5",[113,145,177],[]]
["F22_Q","fs6",[114,146,178],[]]
["F23_Q","fs7",[115,147,179],[]]
["F24_Q","fs8",[116,148,180],[]]
["F25_Q","fs9",[117,149,181],[]]
["F26_Q","fs10",[118,150,182],[]]
["F27_Q","fs11",[119,151,183],[]]
["F28_Q","ft8",[120,152,184],[]]
["F29_Q","ft9",[121,153,185],[]]
["F30_Q","ft10",[122,154,186],[]]
["F31_Q","ft11",[123,155,187],[]]
["X0_H","zero",[],[60,252,253],"constant"]
["X1_H","ra",[],[61,254]]
["X2_H","sp",[],[62,255,313]]
["X3_H","gp",[],[63,256,313]]
["X4_H","tp",[],[64,257,314]]
["X5_H","t0",[],[65,258,314]]
["X6_H","t1",[],[66,259,315]]
["X7_H","t2",[],[67,260,315]]
["X8_H","s0",[],[68,261,316]]
["X9_H","s1",[],[69,262,316]]
["X10_H","a0",[],[70,263,317]]
["X11_H","a1",[],[71,264,317]]
["X12_H","a2",[],[72,265,318]]
["X13_H","a3",[],[73,266,318]]
["X14_H","a4",[],[74,267,319]]
["X15_H","a5",[],[75,268,319]]
["X16_H","a6",[],[76,269,320]]
["X17_H","a7",[],[77,270,320]]
["X18_H","s2",[],[78,271,321]]
["X19_H","s3",[],[79,272,321]]
["X20_H","s4",[],[80,273,322]]
["X21_H","s5",[],[81,274,322]]
["X22_H","s6",[],[82,275,323]]
["X23_H","s7",[],[83,276,323]]
["X24_H","s8",[],[84,277,324]]
["X25_H","s9",[],[85,278,324]]
["X26_H","s10",[],[86,279,325]]
["X27_H","s11",[],[87,280,325]]
["X28_H","t3",[],[88,281,326]]
["X29_H","t4",[],[89,282,326]]
["X30_H","t5",[],[90,283,327]]
["X31_H","t6",[],[91,284,327]]
["X0_Pair","zero",[60,253,220,11],[]]
["X0_W","zero",[220],[60,252],"constant"]
["X1_W","ra",[221],[61]]
["X2_W","sp",[222],[62,313]]
["X3_W","gp",[223],[63,313]]
["X4_W","tp",[224],[64,314]]
["X5_W","t0",[225],[65,314]]
["X6_W","t1",[226],[66,315]]
["X7_W","t2",[227],[67,315]]
["X8_W","s0",[228],[68,316]]
["X9_W","s1",[229],[69,316]]
["X10_W","a0",[230],[70,317]]
["X11_W","a1",[231],[71,317]]
["X12_W","a2",[232],[72,318]]
["X13_W","a3",[233],[73,318]]
["X14_W","a4",[234],[74,319]]
["X15_W","a5",[235],[75,319]]
["X16_W","a6",[236],[76,320]]
["X17_W","a7",[237],[77,320]]
["X18_W","s2",[238],[78,321]]
["X19_W","s3",[239],[79,321]]
["X20_W","s4",[240],[80,322]]
["X21_W","s5",[241],[81,322]]
["X22_W","s6",[242],[82,323]]
["X23_W","s7",[243],[83,323]]
["X24_W","s8",[244],[84,324]]
["X25_W","s9",[245],[85,324]]
["X26_W","s10",[246],[86,325]]
["X27_W","s11",[247],[87,325]]
["X28_W","t3",[248],[88,326]]
["X29_W","t4",[249],[89,326]]
["X30_W","t5",[250],[90,327]]
["X31_W","t6",[251],[91,327]]
["V0M2","v0",[28,29],[286,287,373,380,424,466]]
["V0M4","v0",[285,28,29,288,30,31],[287,380]]
["V0M8","v0",[286,285,28,29,288,30,31,290,289,32,33,291,34,35],[]]
["V2M2","v2",[30,31],[286,287,359,373,380,411,424,454,466]]
["V4M2","v4",[32,33],[287,290,359,360,374,380,411,412,424,454,455,466]]
["V4M4","v4",[289,32,33,291,34,35],[287,374,380]]
["V6M2","v6",[34,35],[287,290,360,361,374,380,411,412,413,454,455,456,466]]
["V8M2","v8",[36,37],[293,294,361,362,374,375,412,413,414,454,455,456,457]]
["V8M4","v8",[292,36,37,295,38,39],[294,374,375]]
["V8M8","v8",[293,292,36,37,295,38,39,297,296,40,41,298,42,43],[]]
["V10M2","v10",[38,39],[293,294,362,363,374,375,413,414,415,455,456,457,458]]
["V12M2","v12",[40,41],[294,297,363,364,375,376,414,415,416,456,457,458,459]]
["V12M4","v12",[296,40,41,298,42,43],[294,375,376]]
["V14M2","v14",[42,43],[294,297,364,365,375,376,415,416,417,457,458,459,460]]
["V16M2","v16",[44,45],[300,301,365,366,376,377,416,417,418,458,459,460,461]]
["V16M4","v16",[299,44,45,302,46,47],[301,376,377]]
["V16M8","v16",[300,299,44,45,302,46,47,304,303,48,49,305,50,51],[]]
["V18M2","v18",[46,47],[300,301,366,367,376,377,417,418,419,459,460,461,462]]
["V20M2","v20",[48,49],[301,304,367,368,377,378,418,419,420,460,461,462,463]]
["V20M4","v20",[303,48,49,305,50,51],[301,377,378]]
["V22M2","v22",[50,51],[301,304,368,369,377,378,419,420,421,461,462,463,464]]
["V24M2","v24",[52,53],[307,308,369,370,378,379,420,421,422,462,463,464,465]]
["V24M4","v24",[306,52,53,309,54,55],[308,378,379]]
["V24M8","v24",[307,306,52,53,309,54,55,311,310,56,57,312,58,59],[]]
["V26M2","v26",[54,55],[307,308,370,371,378,379,421,422,423,463,464,465]]
["V28M2","v28",[56,57],[308,311,371,372,379,422,423,464,465]]
["V28M4","v28",[310,56,57,312,58,59],[308,379]]
["V30M2","v30",[58,59],[308,311,372,379,423,465]]
["X2_X3","sp",[62,255,222,63,256,223],[]]
["X4_X5","tp",[64,257,224,65,258,225],[]]
["X6_X7","t1",[66,259,226,67,260,227],[]]
["X8_X9","s0",[68,261,228,69,262,229],[]]
["X10_X11","a0",[70,263,230,71,264,231],[]]
["X12_X13","a2",[72,265,232,73,266,233],[]]
["X14_X15","a4",[74,267,234,75,268,235],[]]
["X16_X17","a6",[76,269,236,77,270,237],[]]
["X18_X19","s2",[78,271,238,79,272,239],[]]
["X20_X21","s4",[80,273,240,81,274,241],[]]
["X22_X23","s6",[82,275,242,83,276,243],[]]
["X24_X25","s8",[84,277,244,85,278,245],[]]
["X26_X27","s10",[86,279,246,87,280,247],[]]
["X28_X29","t3",[88,281,248,89,282,249],[]]
["X30_X31","t5",[90,283,250,91,284,251],[]]
["V1_V2","v1",[29,30],[373,380,381,410,424,425,453,466,467,494,495,521,522,547,548,572]]
["V2_V3","v2",[30,31],[359,373,380,381,382,411,424,425,426,453,454,466,467,468,494,495,496,521,522,523,547,548,549,572]]
["V3_V4","v3",[31,32],[359,380,382,383,411,424,425,426,427,454,466,467,468,469,494,495,496,497,521,522,523,524,547,548,549,550,572]]
["V4_V5","v4",[32,33],[359,360,374,380,383,384,411,412,424,426,427,428,454,455,466,467,468,469,470,495,496,497,498,521,522,523,524,525,547,548,549,550,551,572]]
["V5_V6","v5",[33,34],[360,374,380,384,385,411,412,427,428,429,454,455,466,468,469,470,471,495,496,497,498,499,522,523,524,525,526,547,548,549,550,551,552,572]]
["V6_V7","v6",[34,35],[360,361,374,380,385,386,411,412,413,428,429,430,454,455,456,466,469,470,471,472,496,497,498,499,500,522,523,524,525,526,527,548,549,550,551,552,553,572]]
["V7_V8","v7",[35,36],[361,374,386,387,412,413,429,430,431,454,455,456,470,471,472,473,497,498,499,500,501,523,524,525,526,527,528,548,549,550,551,552,553,554]]
["V8_V9","v8",[36,37],[361,362,374,375,387,388,412,413,414,430,431,432,454,455,456,457,471,472,473,474,498,499,500,501,502,524,525,526,527,528,529,549,550,551,552,553,554,555]]
["V9_V10","v9",[37,38],[362,374,375,388,389,413,414,431,432,433,455,456,457,472,473,474,475,499,500,501,502,503,525,526,527,528,529,530,550,551,552,553,554,555,556]]
["V10_V11","v10",[38,39],[362,363,374,375,389,390,413,414,415,432,433,434,455,456,457,458,473,474,475,476,500,501,502,503,504,526,527,528,529,530,531,551,552,553,554,555,556,557]]
["V11_V12","v11",[39,40],[363,375,390,391,414,415,433,434,435,456,457,458,474,475,476,477,501,502,503,504,505,527,528,529,530,531,532,552,553,554,555,556,557,558]]
["V12_V13","v12",[40,41],[363,364,375,376,391,392,414,415,416,434,435,436,456,457,458,459,475,476,477,478,502,503,504,505,506,528,529,530,531,532,533,553,554,555,556,557,558,559]]
["V13_V14","v13",[41,42],[364,375,376,392,393,415,416,435,436,437,457,458,459,476,477,478,479,503,504,505,506,507,529,530,531,532,533,534,554,555,556,557,558,559,560]]
["V14_V15","v14",[42,43],[364,365,375,376,393,394,415,416,417,436,437,438,457,458,459,460,477,478,479,480,504,505,506,507,508,530,531,532,533,534,535,555,556,557,558,559,560,561]]
["V15_V16","v15",[43,44],[365,376,394,395,416,417,437,438,439,458,459,460,478,479,480,481,505,506,507,508,509,531,532,533,534,535,536,556,557,558,559,560,561,562]]
["V16_V17","v16",[44,45],[365,366,376,377,395,396,416,417,418,438,439,440,458,459,460,461,479,480,481,482,506,507,508,509,510,532,533,534,535,536,537,557,558,559,560,561,562,563]]
["V17_V18","v17",[45,46],[366,376,377,396,397,417,418,439,440,441,459,460,461,480,481,482,483,507,508,509,510,511,533,534,535,536,537,538,558,559,560,561,562,563,564]]
["V18_V19","v18",[46,47],[366,367,376,377,397,398,417,418,419,440,441,442,459,460,461,462,481,482,483,484,508,509,510,511,512,534,535,536,537,538,539,559,560,561,562,563,564,565]]
["V19_V20","v19",[47,48],[367,377,398,399,418,419,441,442,443,460,461,462,482,483,484,485,509,510,511,512,513,535,536,537,538,539,540,560,561,562,563,564,565,566]]
["V20_V21","v20",[48,49],[367,368,377,378,399,400,418,419,420,442,443,444,460,461,462,463,483,484,485,486,510,511,512,513,514,536,537,538,539,540,541,561,562,563,564,565,566,567]]
["V21_V22","v21",[49,50],[368,377,378,400,401,419,420,443,444,445,461,462,463,484,485,486,487,511,512,513,514,515,537,538,539,540,541,542,562,563,564,565,566,567,568]]
["V22_V23","v22",[50,51],[368,369,377,378,401,402,419,420,421,444,445,446,461,462,463,464,485,486,487,488,512,513,514,515,516,538,539,540,541,542,543,563,564,565,566,567,568,569]]
["V23_V24","v23",[51,52],[369,378,402,403,420,421,445,446,447,462,463,464,486,487,488,489,513,514,515,516,517,539,540,541,542,543,544,564,565,566,567,568,569,570]]
["V24_V25","v24",[52,53],[369,370,378,379,403,404,420,421,422,446,447,448,462,463,464,465,487,488,489,490,514,515,516,517,518,540,541,542,543,544,545,565,566,567,568,569,570,571]]
["V25_V26","v25",[53,54],[370,378,379,404,405,421,422,447,448,449,463,464,465,488,489,490,491,515,516,517,518,519,541,542,543,544,545,546,566,567,568,569,570,571]]
["V26_V27","v26",[54,55],[370,371,378,379,405,406,421,422,423,448,449,450,463,464,465,489,490,491,492,516,517,518,519,520,542,543,544,545,546,567,568,569,570,571]]
["V27_V28","v27",[55,56],[371,379,406,407,422,423,449,450,451,464,465,490,491,492,493,517,518,519,520,543,544,545,546,568,569,570,571]]
["V28_V29","v28",[56,57],[371,372,379,407,408,422,423,450,451,452,464,465,491,492,493,518,519,520,544,545,546,569,570,571]]
["V29_V30","v29",[57,58],[372,379,408,409,423,451,452,465,492,493,519,520,545,546,570,571]]
["V30_V31","v30",[58,59],[372,379,409,423,452,465,493,520,546,571]]
["V0_V1","v0",[28,29],[373,380,410,424,453,466,494,521,547,572]]
["V2M2_V4M2","v2",[288,30,31,289,32,33,329,382,426,330,383,331],[380,411,424,454,466]]
["V4M2_V6M2","v4",[289,32,33,291,34,35,331,384,428,332,385,333],[374,380,411,412,454,455,466]]
["V6M2_V8M2","v6",[291,34,35,292,36,37,333,386,430,334,387,335],[374,412,413,454,455,456]]
["V8M2_V10M2","v8",[292,36,37,295,38,39,335,388,432,336,389,337],[374,375,413,414,455,456,457]]
["V10M2_V12M2","v10",[295,38,39,296,40,41,337,390,434,338,391,339],[375,414,415,456,457,458]]
["V12M2_V14M2","v12",[296,40,41,298,42,43,339,392,436,340,393,341],[375,376,415,416,457,458,459]]
["V14M2_V16M2","v14",[298,42,43,299,44,45,341,394,438,342,395,343],[376,416,417,458,459,460]]
["V16M2_V18M2","v16",[299,44,45,302,46,47,343,396,440,344,397,345],[376,377,417,418,459,460,461]]
["V18M2_V20M2","v18",[302,46,47,303,48,49,345,398,442,346,399,347],[377,418,419,460,461,462]]
["V20M2_V22M2","v20",[303,48,49,305,50,51,347,400,444,348,401,349],[377,378,419,420,461,462,463]]
["V22M2_V24M2","v22",[305,50,51,306,52,53,349,402,446,350,403,351],[378,420,421,462,463,464]]
["V24M2_V26M2","v24",[306,52,53,309,54,55,351,404,448,352,405,353],[378,379,421,422,463,464,465]]
["V26M2_V28M2","v26",[309,54,55,310,56,57,353,406,450,354,407,355],[379,422,423,464,465]]
["V28M2_V30M2","v28",[310,56,57,312,58,59,355,408,452,356,409,357],[379,423,465]]
["V0M2_V2M2","v0",[285,28,29,288,30,31,358,410,453,328,381,329],[380,424,466]]
["V4M4_V8M4","v4",[290,289,32,33,291,34,35,293,292,36,37,295,38,39,331,384,428,332,385,333,470,498,525,551,429,471,499,526,386,430,472,500,334,387,431,473,335,388,432,336,389,337,360,412,455,361,413,362],[]]
["V8M4_V12M4","v8",[293,292,36,37,295,38,39,297,296,40,41,298,42,43,335,388,432,336,389,337,474,502,529,555,433,475,503,530,390,434,476,504,338,391,435,477,339,392,436,340,393,341,362,414,457,363,415,364],[]]
["V12M4_V16M4","v12",[297,296,40,41,298,42,43,300,299,44,45,302,46,47,339,392,436,340,393,341,478,506,533,559,437,479,507,534,394,438,480,508,342,395,439,481,343,396,440,344,397,345,364,416,459,365,417,366],[]]
["V16M4_V20M4","v16",[300,299,44,45,302,46,47,304,303,48,49,305,50,51,343,396,440,344,397,345,482,510,537,563,441,483,511,538,398,442,484,512,346,399,443,485,347,400,444,348,401,349,366,418,461,367,419,368],[]]
["V20M4_V24M4","v20",[304,303,48,49,305,50,51,307,306,52,53,309,54,55,347,400,444,348,401,349,486,514,541,567,445,487,515,542,402,446,488,516,350,403,447,489,351,404,448,352,405,353,368,420,463,369,421,370],[]]
["V24M4_V28M4","v24",[307,306,52,53,309,54,55,311,310,56,57,312,58,59,351,404,448,352,405,353,490,518,545,571,449,491,519,546,406,450,492,520,354,407,451,493,355,408,452,356,409,357,370,422,465,371,423,372],[]]
["V0M4_V4M4","v0",[286,285,28,29,288,30,31,290,289,32,33,291,34,35,358,410,453,328,381,329,494,521,547,572,425,467,495,522,382,426,468,496,330,383,427,469,331,384,428,332,385,333,373,424,466,359,411,360],[]]
["V1_V2_V3","v1",[29,30,31,328,329],[373,380,424,425,453,466,467,494,495,521,522,547,548,572]]
["V2_V3_V4","v2",[30,31,32,329,330],[359,380,411,424,425,426,454,466,467,468,494,495,496,521,522,523,547,548,549,572]]
["V3_V4_V5","v3",[31,32,33,330,331],[359,380,411,424,426,427,454,466,467,468,469,495,496,497,521,522,523,524,547,548,549,550,572]]
["V4_V5_V6","v4",[32,33,34,331,332],[360,374,380,411,412,427,428,454,455,466,468,469,470,495,496,497,498,522,523,524,525,547,548,549,550,551,572]]
["V5_V6_V7","v5",[33,34,35,332,333],[360,374,380,411,412,428,429,454,455,466,469,470,471,496,497,498,499,522,523,524,525,526,548,549,550,551,552,572]]
["V6_V7_V8","v6",[34,35,36,333,334],[361,374,412,413,429,430,454,455,456,470,471,472,497,498,499,500,523,524,525,526,527,548,549,550,551,552,553]]
["V7_V8_V9","v7",[35,36,37,334,335],[361,374,412,413,430,431,454,455,456,471,472,473,498,499,500,501,524,525,526,527,528,549,550,551,552,553,554]]
["V8_V9_V10","v8",[36,37,38,335,336],[362,374,375,413,414,431,432,455,456,457,472,473,474,499,500,501,502,525,526,527,528,529,550,551,552,553,554,555]]
["V9_V10_V11","v9",[37,38,39,336,337],[362,374,375,413,414,432,433,455,456,457,473,474,475,500,501,502,503,526,527,528,529,530,551,552,553,554,555,556]]
["V10_V11_V12","v10",[38,39,40,337,338],[363,375,414,415,433,434,456,457,458,474,475,476,501,502,503,504,527,528,529,530,531,552,553,554,555,556,557]]
["V11_V12_V13","v11",[39,40,41,338,339],[363,375,414,415,434,435,456,457,458,475,476,477,502,503,504,505,528,529,530,531,532,553,554,555,556,557,558]]
["V12_V13_V14","v12",[40,41,42,339,340],[364,375,376,415,416,435,436,457,458,459,476,477,478,503,504,505,506,529,530,531,532,533,554,555,556,557,558,559]]
["V13_V14_V15","v13",[41,42,43,340,341],[364,375,376,415,416,436,437,457,458,459,477,478,479,504,505,506,507,530,531,532,533,534,555,556,557,558,559,560]]
["V14_V15_V16","v14",[42,43,44,341,342],[365,376,416,417,437,438,458,459,460,478,479,480,505,506,507,508,531,532,533,534,535,556,557,558,559,560,561]]
["V15_V16_V17","v15",[43,44,45,342,343],[365,376,416,417,438,439,458,459,460,479,480,481,506,507,508,509,532,533,534,535,536,557,558,559,560,561,562]]
["V16_V17_V18","v16",[44,45,46,343,344],[366,376,377,417,418,439,440,459,460,461,480,481,482,507,508,509,510,533,534,535,536,537,558,559,560,561,562,563]]
["V17_V18_V19","v17",[45,46,47,344,345],[366,376,377,417,418,440,441,459,460,461,481,482,483,508,509,510,511,534,535,536,537,538,559,560,561,562,563,564]]
["V18_V19_V20","v18",[46,47,48,345,346],[367,377,418,419,441,442,460,461,462,482,483,484,509,510,511,512,535,536,537,538,539,560,561,562,563,564,565]]
["V19_V20_V21","v19",[47,48,49,346,347],[367,377,418,419,442,443,460,461,462,483,484,485,510,511,512,513,536,537,538,539,540,561,562,563,564,565,566]]
["V20_V21_V22","v20",[48,49,50,347,348],[368,377,378,419,420,443,444,461,462,463,484,485,486,511,512,513,514,537,538,539,540,541,562,563,564,565,566,567]]
["V21_V22_V23","v21",[49,50,51,348,349],[368,377,378,419,420,444,445,461,462,463,485,486,487,512,513,514,515,538,539,540,541,542,563,564,565,566,567,568]]
["V22_V23_V24","v22",[50,51,52,349,350],[369,378,420,421,445,446,462,463,464,486,487,488,513,514,515,516,539,540,541,542,543,564,565,566,567,568,569]]
["V23_V24_V25","v23",[51,52,53,350,351],[369,378,420,421,446,447,462,463,464,487,488,489,514,515,516,517,540,541,542,543,544,565,566,567,568,569,570]]
["V24_V25_V26","v24",[52,53,54,351,352],[370,378,379,421,422,447,448,463,464,465,488,489,490,515,516,517,518,541,542,543,544,545,566,567,568,569,570,571]]
["V25_V26_V27","v25",[53,54,55,352,353],[370,378,379,421,422,448,449,463,464,465,489,490,491,516,517,518,519,542,543,544,545,546,567,568,569,570,571]]
["V26_V27_V28","v26",[54,55,56,353,354],[371,379,422,423,449,450,464,465,490,491,492,517,518,519,520,543,544,545,546,568,569,570,571]]
["V27_V28_V29","v27",[55,56,57,354,355],[371,379,422,423,450,451,464,465,491,492,493,518,519,520,544,545,546,569,570,571]]
["V28_V29_V30","v28",[56,57,58,355,356],[372,379,423,451,452,465,492,493,519,520,545,546,570,571]]
["V29_V30_V31","v29",[57,58,59,356,357],[372,379,423,452,465,493,520,546,571]]
["V0_V1_V2","v0",[28,29,30,358,328],[373,380,424,453,466,494,521,547,572]]
["V2M2_V4M2_V6M2","v2",[288,30,31,289,32,33,291,34,35,329,382,426,330,383,331,468,496,427,469,384,428,332,385,333,359,360],[380,454,466]]
["V4M2_V6M2_V8M2","v4",[289,32,33,291,34,35,292,36,37,331,384,428,332,385,333,470,498,429,471,386,430,334,387,335,360,361],[374,454,455]]
["V6M2_V8M2_V10M2","v6",[291,34,35,292,36,37,295,38,39,333,386,430,334,387,335,472,500,431,473,388,432,336,389,337,361,362],[374,455,456]]
["V8M2_V10M2_V12M2","v8",[292,36,37,295,38,39,296,40,41,335,388,432,336,389,337,474,502,433,475,390,434,338,391,339,362,363],[375,456,457]]
["V10M2_V12M2_V14M2","v10",[295,38,39,296,40,41,298,42,43,337,390,434,338,391,339,476,504,435,477,392,436,340,393,341,363,364],[375,457,458]]
["V12M2_V14M2_V16M2","v12",[296,40,41,298,42,43,299,44,45,339,392,436,340,393,341,478,506,437,479,394,438,342,395,343,364,365],[376,458,459]]
["V14M2_V16M2_V18M2","v14",[298,42,43,299,44,45,302,46,47,341,394,438,342,395,343,480,508,439,481,396,440,344,397,345,365,366],[376,459,460]]
["V16M2_V18M2_V20M2","v16",[299,44,45,302,46,47,303,48,49,343,396,440,344,397,345,482,510,441,483,398,442,346,399,347,366,367],[377,460,461]]
["V18M2_V20M2_V22M2","v18",[302,46,47,303,48,49,305,50,51,345,398,442,346,399,347,484,512,443,485,400,444,348,401,349,367,368],[377,461,462]]
["V20M2_V22M2_V24M2","v20",[303,48,49,305,50,51,306,52,53,347,400,444,348,401,349,486,514,445,487,402,446,350,403,351,368,369],[378,462,463]]
["V22M2_V24M2_V26M2","v22",[305,50,51,306,52,53,309,54,55,349,402,446,350,403,351,488,516,447,489,404,448,352,405,353,369,370],[378,463,464]]
["V24M2_V26M2_V28M2","v24",[306,52,53,309,54,55,310,56,57,351,404,448,352,405,353,490,518,449,491,406,450,354,407,355,370,371],[379,464,465]]
["V26M2_V28M2_V30M2","v26",[309,54,55,310,56,57,312,58,59,353,406,450,354,407,355,492,520,451,493,408,452,356,409,357,371,372],[379,465]]
["V0M2_V2M2_V4M2","v0",[285,28,29,288,30,31,289,32,33,358,410,453,328,381,329,494,521,425,467,382,426,330,383,331,373,359],[380,466]]
["V1_V2_V3_V4","v1",[29,30,31,32,328,381,329,382,330],[380,424,466,467,494,495,521,522,547,548,572]]
["V2_V3_V4_V5","v2",[30,31,32,33,329,382,330,383,331],[359,380,411,424,454,466,467,468,495,496,521,522,523,547,548,549,572]]
["V3_V4_V5_V6","v3",[31,32,33,34,330,383,331,384,332],[380,411,454,466,468,469,495,496,497,522,523,524,547,548,549,550,572]]
["V4_V5_V6_V7","v4",[32,33,34,35,331,384,332,385,333],[360,374,380,411,412,454,455,466,469,470,496,497,498,522,523,524,525,548,549,550,551,572]]
["V5_V6_V7_V8","v5",[33,34,35,36,332,385,333,386,334],[374,412,454,455,470,471,497,498,499,523,524,525,526,548,549,550,551,552]]
["V6_V7_V8_V9","v6",[34,35,36,37,333,386,334,387,335],[361,374,412,413,454,455,456,471,472,498,499,500,524,525,526,527,549,550,551,552,553]]
["V7_V8_V9_V10","v7",[35,36,37,38,334,387,335,388,336],[374,413,455,456,472,473,499,500,501,525,526,527,528,550,551,552,553,554]]
["V8_V9_V10_V11","v8",[36,37,38,39,335,388,336,389,337],[362,374,375,413,414,455,456,457,473,474,500,501,502,526,527,528,529,551,552,553,554,555]]
["V9_V10_V11_V12","v9",[37,38,39,40,336,389,337,390,338],[375,414,456,457,474,475,501,502,503,527,528,529,530,552,553,554,555,556]]
["V10_V11_V12_V13","v10",[38,39,40,41,337,390,338,391,339],[363,375,414,415,456,457,458,475,476,502,503,504,528,529,530,531,553,554,555,556,557]]
["V11_V12_V13_V14","v11",[39,40,41,42,338,391,339,392,340],[375,415,457,458,476,477,503,504,505,529,530,531,532,554,555,556,557,558]]
["V12_V13_V14_V15","v12",[40,41,42,43,339,392,340,393,341],[364,375,376,415,416,457,458,459,477,478,504,505,506,530,531,532,533,555,556,557,558,559]]
["V13_V14_V15_V16","v13",[41,42,43,44,340,393,341,394,342],[376,416,458,459,478,479,505,506,507,531,532,533,534,556,557,558,559,560]]
["V14_V15_V16_V17","v14",[42,43,44,45,341,394,342,395,343],[365,376,416,417,458,459,460,479,480,506,507,508,532,533,534,535,557,558,559,560,561]]
["V15_V16_V17_V18","v15",[43,44,45,46,342,395,343,396,344],[376,417,459,460,480,481,507,508,509,533,534,535,536,558,559,560,561,562]]
["V16_V17_V18_V19","v16",[44,45,46,47,343,396,344,397,345],[366,376,377,417,418,459,460,461,481,482,508,509,510,534,535,536,537,559,560,561,562,563]]
["V17_V18_V19_V20","v17",[45,46,47,48,344,397,345,398,346],[377,418,460,461,482,483,509,510,511,535,536,537,538,560,561,562,563,564]]
["V18_V19_V20_V21","v18",[46,47,48,49,345,398,346,399,347],[367,377,418,419,460,461,462,483,484,510,511,512,536,537,538,539,561,562,563,564,565]]
["V19_V20_V21_V22","v19",[47,48,49,50,346,399,347,400,348],[377,419,461,462,484,485,511,512,513,537,538,539,540,562,563,564,565,566]]
["V20_V21_V22_V23","v20",[48,49,50,51,347,400,348,401,349],[368,377,378,419,420,461,462,463,485,486,512,513,514,538,539,540,541,563,564,565,566,567]]
["V21_V22_V23_V24","v21",[49,50,51,52,348,401,349,402,350],[378,420,462,463,486,487,513,514,515,539,540,541,542,564,565,566,567,568]]
["V22_V23_V24_V25","v22",[50,51,52,53,349,402,350,403,351],[369,378,420,421,462,463,464,487,488,514,515,516,540,541,542,543,565,566,567,568,569]]
["V23_V24_V25_V26","v23",[51,52,53,54,350,403,351,404,352],[378,421,463,464,488,489,515,516,517,541,542,543,544,566,567,568,569,570]]
["V24_V25_V26_V27","v24",[52,53,54,55,351,404,352,405,353],[370,378,379,421,422,463,464,465,489,490,516,517,518,542,543,544,545,567,568,569,570,571]]
["V25_V26_V27_V28","v25",[53,54,55,56,352,405,353,406,354],[379,422,464,465,490,491,517,518,519,543,544,545,546,568,569,570,571]]
["V26_V27_V28_V29","v26",[54,55,56,57,353,406,354,407,355],[371,379,422,423,464,465,491,492,518,519,520,544,545,546,569,570,571]]
["V27_V28_V29_V30","v27",[55,56,57,58,354,407,355,408,356],[379,423,465,492,493,519,520,545,546,570,571]]
["V28_V29_V30_V31","v28",[56,57,58,59,355,408,356,409,357],[372,379,423,465,493,520,546,571]]
["V0_V1_V2_V3","v0",[28,29,30,31,358,410,328,381,329],[373,380,424,466,494,521,547,572]]
["V2M2_V4M2_V6M2_V8M2","v2",[288,30,31,289,32,33,291,34,35,292,36,37,329,382,426,330,383,331,468,496,523,549,427,469,497,524,384,428,470,498,332,385,429,471,333,386,430,334,387,335,359,411,360,412,361],[]]
["V4M2_V6M2_V8M2_V10M2","v4",[289,32,33,291,34,35,292,36,37,295,38,39,331,384,428,332,385,333,470,498,525,551,429,471,499,526,386,430,472,500,334,387,431,473,335,388,432,336,389,337,360,412,361,413,362],[374]]
["V6M2_V8M2_V10M2_V12M2","v6",[291,34,35,292,36,37,295,38,39,296,40,41,333,386,430,334,387,335,472,500,527,553,431,473,501,528,388,432,474,502,336,389,433,475,337,390,434,338,391,339,361,413,362,414,363],[]]
["V8M2_V10M2_V12M2_V14M2","v8",[292,36,37,295,38,39,296,40,41,298,42,43,335,388,432,336,389,337,474,502,529,555,433,475,503,530,390,434,476,504,338,391,435,477,339,392,436,340,393,341,362,414,363,415,364],[375]]
["V10M2_V12M2_V14M2_V16M2","v10",[295,38,39,296,40,41,298,42,43,299,44,45,337,390,434,338,391,339,476,504,531,557,435,477,505,532,392,436,478,506,340,393,437,479,341,394,438,342,395,343,363,415,364,416,365],[]]
["V12M2_V14M2_V16M2_V18M2","v12",[296,40,41,298,42,43,299,44,45,302,46,47,339,392,436,340,393,341,478,506,533,559,437,479,507,534,394,438,480,508,342,395,439,481,343,396,440,344,397,345,364,416,365,417,366],[376]]
["V14M2_V16M2_V18M2_V20M2","v14",[298,42,43,299,44,45,302,46,47,303,48,49,341,394,438,342,395,343,480,508,535,561,439,481,509,536,396,440,482,510,344,397,441,483,345,398,442,346,399,347,365,417,366,418,367],[]]
["V16M2_V18M2_V20M2_V22M2","v16",[299,44,45,302,46,47,303,48,49,305,50,51,343,396,440,344,397,345,482,510,537,563,441,483,511,538,398,442,484,512,346,399,443,485,347,400,444,348,401,349,366,418,367,419,368],[377]]
["V18M2_V20M2_V22M2_V24M2","v18",[302,46,47,303,48,49,305,50,51,306,52,53,345,398,442,346,399,347,484,512,539,565,443,485,513,540,400,444,486,514,348,401,445,487,349,402,446,350,403,351,367,419,368,420,369],[]]
["V20M2_V22M2_V24M2_V26M2","v20",[303,48,49,305,50,51,306,52,53,309,54,55,347,400,444,348,401,349,486,514,541,567,445,487,515,542,402,446,488,516,350,403,447,489,351,404,448,352,405,353,368,420,369,421,370],[378]]
["V22M2_V24M2_V26M2_V28M2","v22",[305,50,51,306,52,53,309,54,55,310,56,57,349,402,446,350,403,351,488,516,543,569,447,489,517,544,404,448,490,518,352,405,449,491,353,406,450,354,407,355,369,421,370,422,371],[]]
["V24M2_V26M2_V28M2_V30M2","v24",[306,52,53,309,54,55,310,56,57,312,58,59,351,404,448,352,405,353,490,518,545,571,449,491,519,546,406,450,492,520,354,407,451,493,355,408,452,356,409,357,370,422,371,423,372],[379]]
["V0M2_V2M2_V4M2_V6M2","v0",[285,28,29,288,30,31,289,32,33,291,34,35,358,410,453,328,381,329,494,521,547,572,425,467,495,522,382,426,468,496,330,383,427,469,331,384,428,332,385,333,373,424,359,411,360],[380]]
["V1_V2_V3_V4_V5","v1",[29,30,31,32,33,328,381,425,329,382,330,426,383,331],[380,424,466,495,521,522,547,548,572]]
["V2_V3_V4_V5_V6","v2",[30,31,32,33,34,329,382,426,330,383,331,427,384,332],[380,411,454,466,495,496,522,523,547,548,549,572]]
["V3_V4_V5_V6_V7","v3",[31,32,33,34,35,330,383,427,331,384,332,428,385,333],[380,411,454,466,496,497,522,523,524,548,549,550,572]]
["V4_V5_V6_V7_V8","v4",[32,33,34,35,36,331,384,428,332,385,333,429,386,334],[374,412,454,455,497,498,523,524,525,548,549,550,551]]
["V5_V6_V7_V8_V9","v5",[33,34,35,36,37,332,385,429,333,386,334,430,387,335],[374,412,454,455,498,499,524,525,526,549,550,551,552]]
["V6_V7_V8_V9_V10","v6",[34,35,36,37,38,333,386,430,334,387,335,431,388,336],[374,413,455,456,499,500,525,526,527,550,551,552,553]]
["V7_V8_V9_V10_V11","v7",[35,36,37,38,39,334,387,431,335,388,336,432,389,337],[374,413,455,456,500,501,526,527,528,551,552,553,554]]
["V8_V9_V10_V11_V12","v8",[36,37,38,39,40,335,388,432,336,389,337,433,390,338],[375,414,456,457,501,502,527,528,529,552,553,554,555]]
["V9_V10_V11_V12_V13","v9",[37,38,39,40,41,336,389,433,337,390,338,434,391,339],[375,414,456,457,502,503,528,529,530,553,554,555,556]]
["V10_V11_V12_V13_V14","v10",[38,39,40,41,42,337,390,434,338,391,339,435,392,340],[375,415,457,458,503,504,529,530,531,554,555,556,557]]
["V11_V12_V13_V14_V15","v11",[39,40,41,42,43,338,391,435,339,392,340,436,393,341],[375,415,457,458,504,505,530,531,532,555,556,557,558]]
["V12_V13_V14_V15_V16","v12",[40,41,42,43,44,339,392,436,340,393,341,437,394,342],[376,416,458,459,505,506,531,532,533,556,557,558,559]]
["V13_V14_V15_V16_V17","v13",[41,42,43,44,45,340,393,437,341,394,342,438,395,343],[376,416,458,459,506,507,532,533,534,557,558,559,560]]
["V14_V15_V16_V17_V18","v14",[42,43,44,45,46,341,394,438,342,395,343,439,396,344],[376,417,459,460,507,508,533,534,535,558,559,560,561]]
["V15_V16_V17_V18_V19","v15",[43,44,45,46,47,342,395,439,343,396,344,440,397,345],[376,417,459,460,508,509,534,535,536,559,560,561,562]]
["V16_V17_V18_V19_V20","v16",[44,45,46,47,48,343,396,440,344,397,345,441,398,346],[377,418,460,461,509,510,535,536,537,560,561,562,563]]
["V17_V18_V19_V20_V21","v17",[45,46,47,48,49,344,397,441,345,398,346,442,399,347],[377,418,460,461,510,511,536,537,538,561,562,563,564]]
["V18_V19_V20_V21_V22","v18",[46,47,48,49,50,345,398,442,346,399,347,443,400,348],[377,419,461,462,511,512,537,538,539,562,563,564,565]]
["V19_V20_V21_V22_V23","v19",[47,48,49,50,51,346,399,443,347,400,348,444,401,349],[377,419,461,462,512,513,538,539,540,563,564,565,566]]
["V20_V21_V22_V23_V24","v20",[48,49,50,51,52,347,400,444,348,401,349,445,402,350],[378,420,462,463,513,514,539,540,541,564,565,566,567]]
["V21_V22_V23_V24_V25","v21",[49,50,51,52,53,348,401,445,349,402,350,446,403,351],[378,420,462,463,514,515,540,541,542,565,566,567,568]]
["V22_V23_V24_V25_V26","v22",[50,51,52,53,54,349,402,446,350,403,351,447,404,352],[378,421,463,464,515,516,541,542,543,566,567,568,569]]
["V23_V24_V25_V26_V27","v23",[51,52,53,54,55,350,403,447,351,404,352,448,405,353],[378,421,463,464,516,517,542,543,544,567,568,569,570]]
["V24_V25_V26_V27_V28","v24",[52,53,54,55,56,351,404,448,352,405,353,449,406,354],[379,422,464,465,517,518,543,544,545,568,569,570,571]]
["V25_V26_V27_V28_V29","v25",[53,54,55,56,57,352,405,449,353,406,354,450,407,355],[379,422,464,465,518,519,544,545,546,569,570,571]]
["V26_V27_V28_V29_V30","v26",[54,55,56,57,58,353,406,450,354,407,355,451,408,356],[379,423,465,519,520,545,546,570,571]]
["V27_V28_V29_V30_V31","v27",[55,56,57,58,59,354,407,451,355,408,356,452,409,357],[379,423,465,520,546,571]]
["V0_V1_V2_V3_V4","v0",[28,29,30,31,32,358,410,453,328,381,329,425,382,330],[380,424,466,521,547,572]]
["V1_V2_V3_V4_V5_V6","v1",[29,30,31,32,33,34,328,381,425,329,382,330,467,426,468,383,427,331,384,332],[380,466,522,547,548,572]]
["V2_V3_V4_V5_V6_V7","v2",[30,31,32,33,34,35,329,382,426,330,383,331,468,427,469,384,428,332,385,333],[380,411,454,466,522,523,548,549,572]]
["V3_V4_V5_V6_V7_V8","v3",[31,32,33,34,35,36,330,383,427,331,384,332,469,428,470,385,429,333,386,334],[454,523,524,548,549,550]]
["V4_V5_V6_V7_V8_V9","v4",[32,33,34,35,36,37,331,384,428,332,385,333,470,429,471,386,430,334,387,335],[374,412,454,455,524,525,549,550,551]]
["V5_V6_V7_V8_V9_V10","v5",[33,34,35,36,37,38,332,385,429,333,386,334,471,430,472,387,431,335,388,336],[374,455,525,526,550,551,552]]
["V6_V7_V8_V9_V10_V11","v6",[34,35,36,37,38,39,333,386,430,334,387,335,472,431,473,388,432,336,389,337],[374,413,455,456,526,527,551,552,553]]
["V7_V8_V9_V10_V11_V12","v7",[35,36,37,38,39,40,334,387,431,335,388,336,473,432,474,389,433,337,390,338],[456,527,528,552,553,554]]
["V8_V9_V10_V11_V12_V13","v8",[36,37,38,39,40,41,335,388,432,336,389,337,474,433,475,390,434,338,391,339],[375,414,456,457,528,529,553,554,555]]
["V9_V10_V11_V12_V13_V14","v9",[37,38,39,40,41,42,336,389,433,337,390,338,475,434,476,391,435,339,392,340],[375,457,529,530,554,555,556]]
["V10_V11_V12_V13_V14_V15","v10",[38,39,40,41,42,43,337,390,434,338,391,339,476,435,477,392,436,340,393,341],[375,415,457,458,530,531,555,556,557]]
["V11_V12_V13_V14_V15_V16","v11",[39,40,41,42,43,44,338,391,435,339,392,340,477,436,478,393,437,341,394,342],[458,531,532,556,557,558]]
["V12_V13_V14_V15_V16_V17","v12",[40,41,42,43,44,45,339,392,436,340,393,341,478,437,479,394,438,342,395,343],[376,416,458,459,532,533,557,558,559]]
["V13_V14_V15_V16_V17_V18","v13",[41,42,43,44,45,46,340,393,437,341,394,342,479,438,480,395,439,343,396,344],[376,459,533,534,558,559,560]]
["V14_V15_V16_V17_V18_V19","v14",[42,43,44,45,46,47,341,394,438,342,395,343,480,439,481,396,440,344,397,345],[376,417,459,460,534,535,559,560,561]]
["V15_V16_V17_V18_V19_V20","v15",[43,44,45,46,47,48,342,395,439,343,396,344,481,440,482,397,441,345,398,346],[460,535,536,560,561,562]]
["V16_V17_V18_V19_V20_V21","v16",[44,45,46,47,48,49,343,396,440,344,397,345,482,441,483,398,442,346,399,347],[377,418,460,461,536,537,561,562,563]]
["V17_V18_V19_V20_V21_V22","v17",[45,46,47,48,49,50,344,397,441,345,398,346,483,442,484,399,443,347,400,348],[377,461,537,538,562,563,564]]
["V18_V19_V20_V21_V22_V23","v18",[46,47,48,49,50,51,345,398,442,346,399,347,484,443,485,400,444,348,401,349],[377,419,461,462,538,539,563,564,565]]
["V19_V20_V21_V22_V23_V24","v19",[47,48,49,50,51,52,346,399,443,347,400,348,485,444,486,401,445,349,402,350],[462,539,540,564,565,566]]
["V20_V21_V22_V23_V24_V25","v20",[48,49,50,51,52,53,347,400,444,348,401,349,486,445,487,402,446,350,403,351],[378,420,462,463,540,541,565,566,567]]
["V21_V22_V23_V24_V25_V26","v21",[49,50,51,52,53,54,348,401,445,349,402,350,487,446,488,403,447,351,404,352],[378,463,541,542,566,567,568]]
["V22_V23_V24_V25_V26_V27","v22",[50,51,52,53,54,55,349,402,446,350,403,351,488,447,489,404,448,352,405,353],[378,421,463,464,542,543,567,568,569]]
["V23_V24_V25_V26_V27_V28","v23",[51,52,53,54,55,56,350,403,447,351,404,352,489,448,490,405,449,353,406,354],[464,543,544,568,569,570]]
["V24_V25_V26_V27_V28_V29","v24",[52,53,54,55,56,57,351,404,448,352,405,353,490,449,491,406,450,354,407,355],[379,422,464,465,544,545,569,570,571]]
["V25_V26_V27_V28_V29_V30","v25",[53,54,55,56,57,58,352,405,449,353,406,354,491,450,492,407,451,355,408,356],[379,465,545,546,570,571]]
["V26_V27_V28_V29_V30_V31","v26",[54,55,56,57,58,59,353,406,450,354,407,355,492,451,493,408,452,356,409,357],[379,423,465,546,571]]
["V0_V1_V2_V3_V4_V5","v0",[28,29,30,31,32,33,358,410,453,328,381,329,494,425,467,382,426,330,383,331],[380,424,466,547,572]]
["V1_V2_V3_V4_V5_V6_V7","v1",[29,30,31,32,33,34,35,328,381,425,329,382,330,467,495,426,468,496,383,427,469,331,384,428,332,385,333],[380,466,548,572]]
["V2_V3_V4_V5_V6_V7_V8","v2",[30,31,32,33,34,35,36,329,382,426,330,383,331,468,496,427,469,497,384,428,470,332,385,429,333,386,334],[454,548,549]]
["V3_V4_V5_V6_V7_V8_V9","v3",[31,32,33,34,35,36,37,330,383,427,331,384,332,469,497,428,470,498,385,429,471,333,386,430,334,387,335],[454,549,550]]
["V4_V5_V6_V7_V8_V9_V10","v4",[32,33,34,35,36,37,38,331,384,428,332,385,333,470,498,429,471,499,386,430,472,334,387,431,335,388,336],[374,455,550,551]]
["V5_V6_V7_V8_V9_V10_V11","v5",[33,34,35,36,37,38,39,332,385,429,333,386,334,471,499,430,472,500,387,431,473,335,388,432,336,389,337],[374,455,551,552]]
["V6_V7_V8_V9_V10_V11_V12","v6",[34,35,36,37,38,39,40,333,386,430,334,387,335,472,500,431,473,501,388,432,474,336,389,433,337,390,338],[456,552,553]]
["V7_V8_V9_V10_V11_V12_V13","v7",[35,36,37,38,39,40,41,334,387,431,335,388,336,473,501,432,474,502,389,433,475,337,390,434,338,391,339],[456,553,554]]
["V8_V9_V10_V11_V12_V13_V14","v8",[36,37,38,39,40,41,42,335,388,432,336,389,337,474,502,433,475,503,390,434,476,338,391,435,339,392,340],[375,457,554,555]]
["V9_V10_V11_V12_V13_V14_V15","v9",[37,38,39,40,41,42,43,336,389,433,337,390,338,475,503,434,476,504,391,435,477,339,392,436,340,393,341],[375,457,555,556]]
["V10_V11_V12_V13_V14_V15_V16","v10",[38,39,40,41,42,43,44,337,390,434,338,391,339,476,504,435,477,505,392,436,478,340,393,437,341,394,342],[458,556,557]]
["V11_V12_V13_V14_V15_V16_V17","v11",[39,40,41,42,43,44,45,338,391,435,339,392,340,477,505,436,478,506,393,437,479,341,394,438,342,395,343],[458,557,558]]
["V12_V13_V14_V15_V16_V17_V18","v12",[40,41,42,43,44,45,46,339,392,436,340,393,341,478,506,437,479,507,394,438,480,342,395,439,343,396,344],[376,459,558,559]]
["V13_V14_V15_V16_V17_V18_V19","v13",[41,42,43,44,45,46,47,340,393,437,341,394,342,479,507,438,480,508,395,439,481,343,396,440,344,397,345],[376,459,559,560]]
["V14_V15_V16_V17_V18_V19_V20","v14",[42,43,44,45,46,47,48,341,394,438,342,395,343,480,508,439,481,509,396,440,482,344,397,441,345,398,346],[460,560,561]]
["V15_V16_V17_V18_V19_V20_V21","v15",[43,44,45,46,47,48,49,342,395,439,343,396,344,481,509,440,482,510,397,441,483,345,398,442,346,399,347],[460,561,562]]
["V16_V17_V18_V19_V20_V21_V22","v16",[44,45,46,47,48,49,50,343,396,440,344,397,345,482,510,441,483,511,398,442,484,346,399,443,347,400,348],[377,461,562,563]]
["V17_V18_V19_V20_V21_V22_V23","v17",[45,46,47,48,49,50,51,344,397,441,345,398,346,483,511,442,484,512,399,443,485,347,400,444,348,401,349],[377,461,563,564]]
["V18_V19_V20_V21_V22_V23_V24","v18",[46,47,48,49,50,51,52,345,398,442,346,399,347,484,512,443,485,513,400,444,486,348,401,445,349,402,350],[462,564,565]]
["V19_V20_V21_V22_V23_V24_V25","v19",[47,48,49,50,51,52,53,346,399,443,347,400,348,485,513,444,486,514,401,445,487,349,402,446,350,403,351],[462,565,566]]
["V20_V21_V22_V23_V24_V25_V26","v20",[48,49,50,51,52,53,54,347,400,444,348,401,349,486,514,445,487,515,402,446,488,350,403,447,351,404,352],[378,463,566,567]]
["V21_V22_V23_V24_V25_V26_V27","v21",[49,50,51,52,53,54,55,348,401,445,349,402,350,487,515,446,488,516,403,447,489,351,404,448,352,405,353],[378,463,567,568]]
["V22_V23_V24_V25_V26_V27_V28","v22",[50,51,52,53,54,55,56,349,402,446,350,403,351,488,516,447,489,517,404,448,490,352,405,449,353,406,354],[464,568,569]]
["V23_V24_V25_V26_V27_V28_V29","v23",[51,52,53,54,55,56,57,350,403,447,351,404,352,489,517,448,490,518,405,449,491,353,406,450,354,407,355],[464,569,570]]
["V24_V25_V26_V27_V28_V29_V30","v24",[52,53,54,55,56,57,58,351,404,448,352,405,353,490,518,449,491,519,406,450,492,354,407,451,355,408,356],[379,465,570,571]]
["V25_V26_V27_V28_V29_V30_V31","v25",[53,54,55,56,57,58,59,352,405,449,353,406,354,491,519,450,492,520,407,451,493,355,408,452,356,409,357],[379,465,571]]
["V0_V1_V2_V3_V4_V5_V6","v0",[28,29,30,31,32,33,34,358,410,453,328,381,329,494,521,425,467,495,382,426,468,330,383,427,331,384,332],[380,466,572]]
["V1_V2_V3_V4_V5_V6_V7_V8","v1",[29,30,31,32,33,34,35,36,328,381,425,329,382,330,467,495,522,426,468,496,523,383,427,469,497,331,384,428,470,332,385,429,333,386,334],[]]
["V2_V3_V4_V5_V6_V7_V8_V9","v2",[30,31,32,33,34,35,36,37,329,382,426,330,383,331,468,496,523,427,469,497,524,384,428,470,498,332,385,429,471,333,386,430,334,387,335],[454]]
["V3_V4_V5_V6_V7_V8_V9_V10","v3",[31,32,33,34,35,36,37,38,330,383,427,331,384,332,469,497,524,428,470,498,525,385,429,471,499,333,386,430,472,334,387,431,335,388,336],[]]
["V4_V5_V6_V7_V8_V9_V10_V11","v4",[32,33,34,35,36,37,38,39,331,384,428,332,385,333,470,498,525,429,471,499,526,386,430,472,500,334,387,431,473,335,388,432,336,389,337],[374,455]]
["V5_V6_V7_V8_V9_V10_V11_V12","v5",[33,34,35,36,37,38,39,40,332,385,429,333,386,334,471,499,526,430,472,500,527,387,431,473,501,335,388,432,474,336,389,433,337,390,338],[]]
["V6_V7_V8_V9_V10_V11_V12_V13","v6",[34,35,36,37,38,39,40,41,333,386,430,334,387,335,472,500,527,431,473,501,528,388,432,474,502,336,389,433,475,337,390,434,338,391,339],[456]]
["V7_V8_V9_V10_V11_V12_V13_V14","v7",[35,36,37,38,39,40,41,42,334,387,431,335,388,336,473,501,528,432,474,502,529,389,433,475,503,337,390,434,476,338,391,435,339,392,340],[]]
["V8_V9_V10_V11_V12_V13_V14_V15","v8",[36,37,38,39,40,41,42,43,335,388,432,336,389,337,474,502,529,433,475,503,530,390,434,476,504,338,391,435,477,339,392,436,340,393,341],[375,457]]
["V9_V10_V11_V12_V13_V14_V15_V16","v9",[37,38,39,40,41,42,43,44,336,389,433,337,390,338,475,503,530,434,476,504,531,391,435,477,505,339,392,436,478,340,393,437,341,394,342],[]]
["V10_V11_V12_V13_V14_V15_V16_V17","v10",[38,39,40,41,42,43,44,45,337,390,434,338,391,339,476,504,531,435,477,505,532,392,436,478,506,340,393,437,479,341,394,438,342,395,343],[458]]
["V11_V12_V13_V14_V15_V16_V17_V18","v11",[39,40,41,42,43,44,45,46,338,391,435,339,392,340,477,505,532,436,478,506,533,393,437,479,507,341,394,438,480,342,395,439,343,396,344],[]]
["V12_V13_V14_V15_V16_V17_V18_V19","v12",[40,41,42,43,44,45,46,47,339,392,436,340,393,341,478,506,533,437,479,507,534,394,438,480,508,342,395,439,481,343,396,440,344,397,345],[376,459]]
["V13_V14_V15_V16_V17_V18_V19_V20","v13",[41,42,43,44,45,46,47,48,340,393,437,341,394,342,479,507,534,438,480,508,535,395,439,481,509,343,396,440,482,344,397,441,345,398,346],[]]
["V14_V15_V16_V17_V18_V19_V20_V21","v14",[42,43,44,45,46,47,48,49,341,394,438,342,395,343,480,508,535,439,481,509,536,396,440,482,510,344,397,441,483,345,398,442,346,399,347],[460]]
["V15_V16_V17_V18_V19_V20_V21_V22","v15",[43,44,45,46,47,48,49,50,342,395,439,343,396,344,481,509,536,440,482,510,537,397,441,483,511,345,398,442,484,346,399,443,347,400,348],[]]
["V16_V17_V18_V19_V20_V21_V22_V23","v16",[44,45,46,47,48,49,50,51,343,396,440,344,397,345,482,510,537,441,483,511,538,398,442,484,512,346,399,443,485,347,400,444,348,401,349],[377,461]]
["V17_V18_V19_V20_V21_V22_V23_V24","v17",[45,46,47,48,49,50,51,52,344,397,441,345,398,346,483,511,538,442,484,512,539,399,443,485,513,347,400,444,486,348,401,445,349,402,350],[]]
["V18_V19_V20_V21_V22_V23_V24_V25","v18",[46,47,48,49,50,51,52,53,345,398,442,346,399,347,484,512,539,443,485,513,540,400,444,486,514,348,401,445,487,349,402,446,350,403,351],[462]]
["V19_V20_V21_V22_V23_V24_V25_V26","v19",[47,48,49,50,51,52,53,54,346,399,443,347,400,348,485,513,540,444,486,514,541,401,445,487,515,349,402,446,488,350,403,447,351,404,352],[]]
["V20_V21_V22_V23_V24_V25_V26_V27","v20",[48,49,50,51,52,53,54,55,347,400,444,348,401,349,486,514,541,445,487,515,542,402,446,488,516,350,403,447,489,351,404,448,352,405,353],[378,463]]
["V21_V22_V23_V24_V25_V26_V27_V28","v21",[49,50,51,52,53,54,55,56,348,401,445,349,402,350,487,515,542,446,488,516,543,403,447,489,517,351,404,448,490,352,405,449,353,406,354],[]]
["V22_V23_V24_V25_V26_V27_V28_V29","v22",[50,51,52,53,54,55,56,57,349,402,446,350,403,351,488,516,543,447,489,517,544,404,448,490,518,352,405,449,491,353,406,450,354,407,355],[464]]
["V23_V24_V25_V26_V27_V28_V29_V30","v23",[51,52,53,54,55,56,57,58,350,403,447,351,404,352,489,517,544,448,490,518,545,405,449,491,519,353,406,450,492,354,407,451,355,408,356],[]]
["V24_V25_V26_V27_V28_V29_V30_V31","v24",[52,53,54,55,56,57,58,59,351,404,448,352,405,353,490,518,545,449,491,519,546,406,450,492,520,354,407,451,493,355,408,452,356,409,357],[379,465]]
["V0_V1_V2_V3_V4_V5_V6_V7","v0",[28,29,30,31,32,33,34,35,358,410,453,328,381,329,494,521,547,425,467,495,522,382,426,468,496,330,383,427,469,331,384,428,332,385,333],[380,466]]`;

