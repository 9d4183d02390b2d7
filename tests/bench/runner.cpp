#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>

#include <algorithm>
#include <cstdio>
#include <limits>

namespace {

/// A process's two figures, which are mostly a time and its peak memory, and the time that it took to print them.
struct Figures {
    double first = 0;
    double second = 0;
    double untilReport = 0;
};

struct Job {
    QString program;
    QString what;
    int size = 0;
    /// A new, empty one if none is given.
    QString folder{};
};

constexpr auto bare = "bench_bare";
constexpr auto subject = "bench_subject";

Figures runOnce(const Job& job)
{
    const QTemporaryDir empty;
    QProcess process;
    QElapsedTimer timer;
    timer.start();
    process.start(QCoreApplication::applicationDirPath() + u'/' + job.program,
                  {job.what, job.folder.isEmpty() ? empty.path() : job.folder, QString::number(job.size)});
    while (!process.canReadLine() && process.waitForReadyRead(-1)) {
    }
    const double untilReport = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    const QByteArrayList line = process.readLine().trimmed().split(' ');
    process.waitForFinished(-1);
    if (line.size() != 2) {
        qFatal("%s %s failed: %s", qPrintable(job.program), qPrintable(job.what),
               process.readAllStandardError().data());
    }
    return {line[0].toDouble(), line[1].toDouble(), untilReport};
}

/// The least figures for each job, since a busy machine only adds to them. The jobs take turns, so that each has the
/// same chance of a quiet spell.
QList<Figures> runSideBySide(const QList<Job>& jobs, int rounds)
{
    constexpr double endless = std::numeric_limits<double>::infinity();
    QList<Figures> least(jobs.size(), {endless, endless, endless});
    for (int round = 0; round < rounds; ++round) {
        for (qsizetype job = 0; job < jobs.size(); ++job) {
            const Figures run = runOnce(jobs[job]);
            for (const auto figure : {&Figures::first, &Figures::second, &Figures::untilReport}) {
                least[job].*figure = std::min(least[job].*figure, run.*figure);
            }
        }
    }
    return least;
}

/// Prints the results as a Markdown table.
class Scoreboard
{
public:
    Scoreboard() { std::puts("| What | Measured | Against | Ratio | Target | |\n|---|--:|--:|--:|--:|---|"); }

    void addRatio(const QString& what, const char* unit, double measured, double against, double target)
    {
        std::printf("| %s | %.2f %s | %.2f %s | %.2f | %g |", qPrintable(what), measured, unit, against, unit,
                    measured / against, target);
        judge(measured <= target * against);
    }

    void addIdle(double timers, double milliseconds)
    {
        std::printf("| Idle for 3 s | %g timers, %.2f ms of CPU | | | none |", timers, milliseconds);
        judge(timers == 0 && milliseconds < 3);
    }

    [[nodiscard]] bool allMet() const { return m_allMet; }

private:
    void judge(bool met)
    {
        std::puts(met ? " met |" : " MISSED |");
        std::fflush(stdout);
        m_allMet = m_allMet && met;
    }

    bool m_allMet = true;
};

} // namespace

/// `yendor_bench [WHAT...]`: measures the targets of docs/performance.md, and fails if any is missed. It does no more
/// than start processes, since a child's peak memory begins at its parent's.
int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList named = QCoreApplication::arguments().mid(1);
    const auto wanted = [&](const QString& what) { return named.isEmpty() || named.contains(what); };
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    constexpr int events = 200;
    constexpr int pasteBytes = 100'000;
    const QTemporaryDir played;
    runOnce({subject, "prepare", events, played.path()});

    Scoreboard board;
    if (wanted("start")) {
        const auto runs = runSideBySide({{subject, "start", events, played.path()}, {bare, "start"}}, 40);
        board.addRatio("Start to first paint", "ms", runs[0].untilReport, runs[1].untilReport, 2);
        board.addRatio("Peak memory at start", "MiB", runs[0].second, runs[1].second, 2);
    }
    if (wanted("edit")) {
        const auto runs = runSideBySide({{subject, "edit", events, played.path()}, {bare, "edit"}}, 20);
        board.addRatio("Edit of the first row", "ms", runs[0].first, runs[1].first, 3);
    }
    for (const QString what : {"ledger", "timeline", "paste", "file"}) {
        if (wanted(what)) {
            const int usual = what == u"paste" ? pasteBytes : events;
            const auto runs =
                runSideBySide({{subject, what, 10 * usual}, {subject, what, usual}, {subject, what, 0}}, 7);
            const auto aboveEmpty = [&](int run, double Figures::* figure) {
                return runs[run].*figure - runs[2].*figure;
            };
            board.addRatio("Tenfold " + what + ", time", "ms", aboveEmpty(0, &Figures::first),
                           aboveEmpty(1, &Figures::first), 12);
            board.addRatio("Tenfold " + what + ", memory", "MiB", aboveEmpty(0, &Figures::second),
                           aboveEmpty(1, &Figures::second), 12);
        }
    }
    if (wanted("sweep")) {
        const Figures run = runSideBySide({{subject, "sweep"}}, 3).constFirst();
        board.addRatio("Sweep of staff rules", "ms", run.first, run.second, 1);
    }
    if (wanted("idle")) {
        const Figures run = runOnce({subject, "idle", events, played.path()});
        board.addIdle(run.first, run.second);
    }
    return board.allMet() ? EXIT_SUCCESS : EXIT_FAILURE;
}
