package org.bloomscope.browser.build;

import java.io.File;
import java.util.stream.Stream;
import org.bloomscope.browser.Engine;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Compiles {@link Engine} and all reachable classes to one JavaScript file. */
public final class EngineBuild {
    private EngineBuild() {}

    /**
     * Writes the engine to the file {@code args[0]}. {@code -Dengine.readable=true} keeps the Java names, for a
     * debugger or profiler.
     */
    public static void main(String[] args) throws TeaVMToolException {
        File outputFile = new File(args[0]);
        TeaVMTool tool = new TeaVMTool();
        tool.setMainClass(Engine.class.getName());
        tool.setClassPath(Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(File::new)
                .toList());
        tool.setTargetDirectory(outputFile.getParentFile());
        tool.setTargetFileName(outputFile.getName());
        tool.setJsModuleType(JSModuleType.UMD);

        tool.setObfuscated(!Boolean.getBoolean("engine.readable"));
        // Without strict mode, a null reference or an out-of-range index gives a wrong result instead of an exception.
        tool.setStrict(true);
        tool.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
        tool.getTransformers().add(ClassPatcher.class.getName());
        tool.generate();
        if (!tool.getProblemProvider().getSevereProblems().isEmpty()) {
            TeaVMProblemRenderer.describeProblems(
                    tool.getDependencyInfo().getCallGraph(), tool.getProblemProvider(), new ConsoleTeaVMToolLog(false));
            // The next build would treat an incomplete output file as up to date.
            outputFile.delete();
            System.exit(1);
        }
    }
}
