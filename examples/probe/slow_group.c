/* Runs slow_group.cl on the first OpenCL device and saves the probe's log.
 *   include=$(kernscope profile --include-dir)
 *   cc -I"$include" slow_group.c -lOpenCL -o slow_group
 *   ./slow_group slow_group.cl "-I$include" slow_group.ksprobe [CAPACITY]
 *   kernscope profile slow_group.ksprobe */
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

#include "kernscope_probe.h"

static cl_int status;
#define CHECK(call) ((call), status ? (fprintf(stderr, "OpenCL error %d from %s\n", status, #call), exit(1)) : (void)0)

static cl_kernel build(cl_context context, cl_device_id device, const char* path, const char* options) {
  static char text[1 << 16];
  FILE* file = fopen(path, "r");
  if (!file || !fread(text, 1, sizeof text - 1, file)) perror(path), exit(1);
  fclose(file);
  const char* source = text;
  cl_program program;
  cl_kernel kernel;
  CHECK(program = clCreateProgramWithSource(context, 1, &source, NULL, &status));
  if (clBuildProgram(program, 1, &device, options, NULL, NULL)) {
    clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, sizeof text, text, NULL);
    fputs(text, stderr), exit(1);
  }
  CHECK(kernel = clCreateKernel(program, "slow_group", &status));
  return kernel;
}

int main(int argc, char** argv) {
  if (argc < 4) return fputs("usage: slow_group KERNEL.cl BUILD_OPTIONS LOG [CAPACITY]\n", stderr), 2;
  cl_platform_id platform;
  cl_device_id device;
  cl_context context;
  cl_command_queue queue;
  CHECK(status = clGetPlatformIDs(1, &platform, NULL));
  CHECK(status = clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL));
  CHECK(context = clCreateContext(NULL, 1, &device, NULL, NULL, &status));
  CHECK(queue = clCreateCommandQueue(context, device, 0, &status));
  cl_kernel kernel = build(context, device, argv[1], argv[2]);

  /* One lane for each thread is exact on a CPU, and leaves more than enough room on a GPU. */
  const ks_u32 grid[3] = {32, 1, 1}, group[3] = {8, 1, 1};
  ks_header header = ks_describe("slow_group", "load,mix,store", grid, group, 1);
  clGetDeviceInfo(device, CL_DEVICE_NAME, sizeof header.device_name, header.device_name, NULL);
  if (argc > 4) header.capacity = (ks_u32)atoi(argv[4]);
  void* log = malloc(ks_bytes(&header));
  ks_clear(log, &header);

  const size_t local = group[0], global = grid[0] * local;
  const cl_mem_flags copy = CL_MEM_COPY_HOST_PTR;
  cl_mem values, buffer;
  CHECK(values = clCreateBuffer(context, copy, global * sizeof(cl_uint), calloc(global, sizeof(cl_uint)), &status));
  CHECK(buffer = clCreateBuffer(context, copy, ks_bytes(&header), log, &status));
  CHECK(status = clSetKernelArg(kernel, 0, sizeof values, &values));
  CHECK(status = clSetKernelArg(kernel, 1, sizeof buffer, &buffer));
  CHECK(status = clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &global, &local, 0, NULL, NULL));
  CHECK(status = clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, ks_bytes(&header), log, 0, NULL, NULL));
  return ks_save(log, argv[3], 0) ? 0 : (perror(argv[3]), 1);
}
