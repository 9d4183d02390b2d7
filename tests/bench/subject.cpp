#include "tests/bench/inwindow.h"
#include "tests/bench/measuring.h"
#include "tests/bench/staffsweep.h"
#include "tests/bench/terminal.h"

#include <QApplication>

/// `bench_subject [prepare-]WHAT FOLDER SIZE GAME [RECORDING]`: one measurement of the product, in a process of its
/// own.
int main(int argc, char* argv[]) // NOLINT(bugprone-exception-escape): the runner reports a crash
{
    using namespace yendor::bench;
    const QApplication application(argc, argv);
    QMap<QString, Measurement> measurements = windowMeasurements();
    measurements.insert(stallMeasurements());
    measurements.insert({
        {"recording", {readRecording, writeRecording}},
        {"failures", {readRecording, writeWithFailedPrayers}},
        {"libvterm", {drawRecording, writeRecording}},
        {"play", {echoThroughPlay}},
        {"script", {echoThroughScript}},
        {"sweep", {[](const Task&) { return timeOf(sweepStaffRules); }}},
        {"simulate", {[](const Task&) { return timeOf(simulateStaffRule); }}},
    });

    const QStringList arguments = QApplication::arguments();
    const QString what = arguments.value(1).section("prepare-", -1);
    const auto version = yendor::fromKey<yendor::GameVersion>(arguments.value(4));
    if (!measurements.contains(what) || !version) {
        qFatal("Usage: bench_subject [prepare-]WHAT FOLDER SIZE GAME [RECORDING]");
    }
    const Task task{arguments.at(2), arguments.at(3).toInt(), *version, arguments.value(5)};
    const auto [take, prepare] = measurements.value(what);
    const bool prepares = what != arguments.at(1);
    if (prepares && prepare) {
        prepare(task);
    }
    report(prepares ? 0 : take(task));
}
