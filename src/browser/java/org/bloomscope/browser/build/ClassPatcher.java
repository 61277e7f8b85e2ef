package org.bloomscope.browser.build;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bloomscope.browser.jdk.CollectionPatches;
import org.bloomscope.browser.jdk.MathPatches;
import org.bloomscope.browser.jdk.NumberPatches;
import org.bloomscope.browser.jdk.Patch;
import org.bloomscope.browser.jdk.TextPatches;
import org.teavm.model.AccessLevel;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.CastNumberInstruction;
import org.teavm.model.instructions.EmptyInstruction;
import org.teavm.model.instructions.ExitInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NumericOperandType;

/** Rewrites classes as TeaVM loads them, so that they behave as they do on the JVM. */
public final class ClassPatcher implements ClassHolderTransformer {
    private static final String VAR_HANDLE = "java.lang.invoke.VarHandle";
    private static final List<Method> PATCHES = Stream.of(
                    MathPatches.class, NumberPatches.class, TextPatches.class, CollectionPatches.class)
            .flatMap(type -> Stream.of(type.getDeclaredMethods()))
            .filter(method -> method.isAnnotationPresent(Patch.class))
            .toList();

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        for (Method patch : PATCHES) {
            if (patch.getAnnotation(Patch.class).value().equals(type.getName())) {
                installPatch(patch, type);
            }
        }
        boolean isApplicationClass =
                type.getName().startsWith("org.bloomscope.") && !type.getName().startsWith("org.bloomscope.browser.");
        for (MethodHolder method : type.getMethods()) {
            if (method.getProgram() != null) {
                for (BasicBlock block : method.getProgram().getBasicBlocks()) {
                    for (Instruction instruction : block) {
                        switch (instruction) {
                            case InvokeInstruction call -> {
                                replaceVarHandle(call);
                                dropCryptoPolicyCheck(call);
                            }
                            case CastNumberInstruction cast when isApplicationClass -> saturateCast(cast);
                            case BinaryInstruction operation when isApplicationClass -> preserveParentheses(operation);
                            default -> {}
                        }
                    }
                }
            }
        }
    }

    /** Adds a method that delegates to {@code patch} to {@code type}, replacing any method with the same descriptor. */
    private static void installPatch(Method patch, ClassHolder type) {
        boolean isInstanceMethod = patch.getAnnotation(Patch.class).instance();
        Class<?>[] signature = Stream.concat(Stream.of(patch.getParameterTypes()), Stream.of(patch.getReturnType()))
                .toArray(Class<?>[]::new);
        MethodDescriptor descriptor = new MethodDescriptor(
                patch.getName(), Arrays.copyOfRange(signature, isInstanceMethod ? 1 : 0, signature.length));

        // Variable 0 is "this", and the parameters follow it.
        Program program = new Program();
        List<Variable> variables = IntStream.rangeClosed(0, descriptor.parameterCount())
                .mapToObj(_ -> program.createVariable())
                .toList();
        InvokeInstruction call =
                createStaticCall(new MethodReference(patch.getDeclaringClass(), patch.getName(), signature));
        call.setArguments(
                variables.subList(isInstanceMethod ? 0 : 1, variables.size()).toArray(Variable[]::new));
        ExitInstruction exit = new ExitInstruction();
        if (patch.getReturnType() != void.class) {
            call.setReceiver(program.createVariable());
            exit.setValueToReturn(call.getReceiver());
        }
        BasicBlock body = program.createBasicBlock();
        body.add(call);
        body.add(exit);

        MethodHolder method = new MethodHolder(descriptor);
        method.setLevel(AccessLevel.PUBLIC);
        if (!isInstanceMethod) {
            method.getModifiers().add(ElementModifier.STATIC);
        }
        method.setProgram(program);
        if (type.getMethod(descriptor) != null) {
            type.removeMethod(type.getMethod(descriptor));
        }
        type.addMethod(method);
    }

    /**
     * Redirects a call to the substitute {@code VarHandle}. Java cannot overload by return type, so it has {@code getJ}
     * for long, {@code getI} for int, and so on.
     */
    private static void replaceVarHandle(InvokeInstruction call) {
        MethodReference method = call.getMethod();
        if (method.getName().equals("byteArrayViewVarHandle")) {
            call.setMethod(new MethodReference(VAR_HANDLE, method.getDescriptor()));
        } else if (method.getClassName().equals(VAR_HANDLE) && method.getName().equals("get")) {
            call.setMethod(new MethodReference(VAR_HANDLE, "get" + method.getReturnType(), method.getSignature()));
        }
    }

    /** Removes Bouncy Castle's constraint check, which would make threads and most of that library reachable. */
    private static void dropCryptoPolicyCheck(InvokeInstruction call) {
        if (call.getMethod().getClassName().equals("org.bouncycastle.crypto.CryptoServicesRegistrar")
                && call.getMethod().getName().equals("checkConstraints")) {
            call.replace(new EmptyInstruction());
        }
    }

    /** Makes a cast from double to int or long saturate, as on the JVM. TeaVM's cast wraps around or throws. */
    private static void saturateCast(CastNumberInstruction cast) {
        boolean toLong = cast.getTargetType() == NumericOperandType.LONG;
        if (cast.getSourceType() == NumericOperandType.DOUBLE
                && (toLong || cast.getTargetType() == NumericOperandType.INT)) {
            InvokeInstruction call = createStaticCall(new MethodReference(
                    MathPatches.class, toLong ? "toLong" : "toInt", double.class, toLong ? long.class : int.class));
            call.setArguments(cast.getValue());
            call.setReceiver(cast.getReceiver());
            call.setLocation(cast.getLocation());
            cast.replace(call);
        }
    }

    /**
     * Wraps the second operand in an identity call. TeaVM otherwise emits {@code a + (b + c)} without parentheses,
     * which rounds differently.
     */
    private static void preserveParentheses(BinaryInstruction operation) {
        if (operation.getOperandType() == NumericOperandType.DOUBLE
                && (operation.getOperation() == BinaryOperation.ADD
                        || operation.getOperation() == BinaryOperation.MULTIPLY)) {
            InvokeInstruction call = createStaticCall(
                    new MethodReference(MathPatches.class, "preserveGrouping", double.class, double.class));
            call.setArguments(operation.getSecondOperand());
            call.setReceiver(operation.getProgram().createVariable());
            operation.insertPrevious(call);
            operation.setSecondOperand(call.getReceiver());
        }
    }

    private static InvokeInstruction createStaticCall(MethodReference method) {
        InvokeInstruction call = new InvokeInstruction();
        call.setType(InvocationType.SPECIAL);
        call.setMethod(method);
        return call;
    }
}
