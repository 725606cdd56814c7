// LLVM's static tables, as JSON.
#include "target.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCInstPrinter.h"
#include "llvm/TargetParser/SubtargetFeature.h"

namespace extractor {

template <typename Range> static json::Array registerNumbers(const Range &range) {
  json::Array numbers;
  for (MCRegister reg : range) numbers.push_back(reg.id());
  return numbers;
}

static json::Array opcodeFlags(const MCInstrDesc &desc) {
  static const std::pair<MCID::Flag, const char *> names[] = {
      {MCID::Pseudo, "pseudo"},         {MCID::Variadic, "variadic"},
      {MCID::HasOptionalDef, "optionalDef"}, {MCID::VariadicOpsAreDefs, "variadicDefs"},
      {MCID::Return, "return"},         {MCID::Call, "call"},
      {MCID::Barrier, "barrier"},       {MCID::Terminator, "terminator"},
      {MCID::Branch, "branch"},         {MCID::IndirectBranch, "indirectBranch"},
      {MCID::MayLoad, "mayLoad"},       {MCID::MayStore, "mayStore"},
      {MCID::Commutable, "commutable"}, {MCID::UnmodeledSideEffects, "sideEffects"},
      {MCID::Trap, "trap"}};
  json::Array flags;
  for (auto [bit, name] : names)
    if (desc.getFlags() >> bit & 1) flags.push_back(name);
  return flags;
}

json::Value dumpOpcodes(const Machine &machine) {
  unsigned mode = machine.subtarget->getHwMode(MCSubtargetInfo::HwMode_RegInfo);
  json::Array opcodes;
  for (unsigned id = 0; id < machine.opcodes->getNumOpcodes(); id++) {
    const MCInstrDesc &desc = machine.opcodes->get(id);
    json::Array operands;
    for (auto [index, info] : enumerate(desc.operands()))
      operands.push_back(json::Object{{"type", info.OperandType},
                                      {"registerClass", machine.opcodes->getOpRegClassID(info, mode)},
                                      {"tiedTo", desc.getOperandConstraint(index, MCOI::TIED_TO)}});
    opcodes.push_back(json::Object{{"id", id},
                                   {"name", machine.opcodes->getName(id)},
                                   {"definitions", desc.getNumDefs()},
                                   {"operands", std::move(operands)},
                                   {"implicitReads", registerNumbers(desc.implicit_uses())},
                                   {"implicitWrites", registerNumbers(desc.implicit_defs())},
                                   {"flags", opcodeFlags(desc)},
                                   {"targetFlags", "0x" + utohexstr(desc.TSFlags)},
                                   {"sizeBytes", desc.getSize()},
                                   {"schedClass", desc.getSchedClass()}});
  }
  return opcodes;
}

json::Value dumpRegisters(const Machine &machine) {
  const MCRegisterInfo &info = *machine.registers;
  std::unique_ptr<MCInstPrinter> printer(
      machine.target->createMCInstPrinter(machine.triple, 0, *machine.syntax, *machine.opcodes, info));
  auto printed = [&](unsigned id) {
    std::string text;
    raw_string_ostream stream(text);
    if (id) printer->printRegName(stream, id);
    return json::fixUTF8(text);
  };
  json::Array registers, classes;
  for (unsigned id = 0; id < info.getNumRegs(); id++)
    registers.push_back(json::Object{{"id", id},
                                     {"name", info.getName(id)},
                                     {"encoding", info.getEncodingValue(id)},
                                     {"printed", printed(id)},
                                     {"constant", info.isConstant(id)},
                                     {"artificial", info.isArtificial(id)},
                                     {"subRegisters", id ? registerNumbers(info.subregs(id)) : json::Array()}});
  for (const MCRegisterClass &group : info.regclasses())
    classes.push_back(json::Object{{"id", group.getID()},
                                   {"name", info.getRegClassName(&group)},
                                   {"sizeBits", group.getSizeInBits()},
                                   {"registers", registerNumbers(group)}});
  return json::Object{{"registers", std::move(registers)}, {"classes", std::move(classes)}};
}

json::Value dumpProcessors(const Machine &machine) {
  const MCSubtargetInfo &subtarget = *machine.subtarget;
  auto named = [&](const FeatureBitset &bits) {
    json::Array names;
    for (const SubtargetFeatureKV &feature : subtarget.getAllProcessorFeatures())
      if (bits[feature.Value]) names.push_back(feature.Key);
    return names;
  };
  json::Array features, cpus;
  for (const SubtargetFeatureKV &feature : subtarget.getAllProcessorFeatures())
    features.push_back(json::Object{
        {"name", feature.Key}, {"description", feature.Desc}, {"implies", named(feature.Implies.getAsBitset())}});
  for (const SubtargetSubTypeKV &cpu : subtarget.getAllProcessorDescriptions())
    cpus.push_back(json::Object{{"name", cpu.Key},
                                {"implies", named(cpu.Implies.getAsBitset() | cpu.TuneImplies.getAsBitset())},
                                {"model", cpu.SchedModel->hasInstrSchedModel() ? cpu.SchedModel->ProcID : 0}});
  return json::Object{{"features", std::move(features)},
                      {"cpus", std::move(cpus)},
                      {"cpu", subtarget.getCPU()},
                      {"enabled", named(subtarget.getFeatureBits())}};
}

static json::Value dumpClass(const MCSubtargetInfo &subtarget, const MCSchedClassDesc &desc) {
  if (!desc.isValid()) return "unsupported";
  if (desc.isVariant()) return "variant";
  json::Array uses, latencies, advances;
  for (auto *use = subtarget.getWriteProcResBegin(&desc); use != subtarget.getWriteProcResEnd(&desc); use++)
    uses.push_back(json::Array{use->ProcResourceIdx, use->ReleaseAtCycle, use->AcquireAtCycle});
  for (unsigned index = 0; index < desc.NumWriteLatencyEntries; index++) {
    const MCWriteLatencyEntry *write = subtarget.getWriteLatencyEntry(&desc, index);
    latencies.push_back(json::Array{write->Cycles, write->WriteResourceID});
  }
  for (const MCReadAdvanceEntry &read : subtarget.getReadAdvanceEntries(desc))
    advances.push_back(json::Array{read.UseIdx, read.WriteResourceID, read.Cycles});
  return json::Object{{"microOps", unsigned(desc.NumMicroOps)}, {"beginsGroup", bool(desc.BeginGroup)},
                      {"endsGroup", bool(desc.EndGroup)},       {"retiresOutOfOrder", bool(desc.RetireOOO)},
                      {"uses", std::move(uses)},                {"latencies", std::move(latencies)},
                      {"advances", std::move(advances)}};
}

static json::Value dumpExtraInfo(const MCExtraProcessorInfo &extra) {
  json::Array files;
  for (const MCRegisterFileDesc &file : ArrayRef(extra.RegisterFiles, extra.NumRegisterFiles).drop_front(!!extra.NumRegisterFiles)) {
    json::Array costs;
    for (auto &entry : ArrayRef(extra.RegisterCostTable + file.RegisterCostEntryIdx, file.NumRegisterCostEntries))
      costs.push_back(json::Object{
          {"registerClass", entry.RegisterClassID}, {"cost", entry.Cost}, {"eliminatesMoves", entry.AllowMoveElimination}});
    files.push_back(json::Object{{"name", file.Name},
                                 {"size", file.NumPhysRegs},
                                 {"movesPerCycle", file.MaxMovesEliminatedPerCycle},
                                 {"zeroMovesOnly", file.AllowZeroMoveEliminationOnly},
                                 {"costs", std::move(costs)}});
  }
  return json::Object{{"reorderBufferSize", extra.ReorderBufferSize},
                      {"retireWidth", extra.MaxRetirePerCycle},
                      {"loadQueue", extra.LoadQueueID},
                      {"storeQueue", extra.StoreQueueID},
                      {"registerFiles", std::move(files)}};
}

json::Value dumpModel(const Machine &machine) {
  const MCSchedModel &model = machine.subtarget->getSchedModel();
  if (!model.hasInstrSchedModel()) return json::Object{{"error", "no scheduling model"}};
  json::Array resources, classes;
  for (const MCProcResourceDesc &resource : ArrayRef(model.ProcResourceTable, model.NumProcResourceKinds)) {
    ArrayRef<unsigned> members(resource.SubUnitsIdxBegin, resource.SubUnitsIdxBegin ? resource.NumUnits : 0);
    resources.push_back(json::Object{{"name", resource.Name},
                                     {"units", resource.NumUnits},
                                     {"parent", resource.SuperIdx},
                                     {"bufferSize", resource.BufferSize},
                                     {"members", json::Array(members)}});
  }
  for (const MCSchedClassDesc &desc : ArrayRef(model.SchedClassTable, model.NumSchedClasses))
    classes.push_back(dumpClass(*machine.subtarget, desc));
  return json::Object{{"id", model.ProcID},
                      {"issueWidth", model.IssueWidth},
                      {"microOpBufferSize", model.MicroOpBufferSize},
                      {"loadLatency", model.LoadLatency},
                      {"resources", std::move(resources)},
                      {"classes", std::move(classes)},
                      {"extra", model.hasExtraProcessorInfo() ? dumpExtraInfo(model.getExtraProcessorInfo()) : nullptr}};
}
} // namespace extractor
