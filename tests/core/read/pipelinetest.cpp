#include "core/read/terminal/pipeline.h"

#include "core/common/inputerror.h"
#include "tests/support/testing.h"

namespace yendor::read {

/// Each piece is one letter, and is drawn as a sight with that letter for its message.
class PipelineTest : public QObject
{
    Q_OBJECT

    /// What was read, with the error's message after it.
    static QString run(char badToDraw, char badToRead)
    {
        QString read;
        const auto draw = [=](QByteArrayView piece, const Recording::Sink& sink) {
            sink({.messages = {QString::fromLatin1(piece)}});
            if (piece.front() == badToDraw) {
                throw InputError(" not drawn");
            }
        };
        Pipeline pipeline(draw, [&](const QList<ScreenUpdate>& updates) {
            const QString letter = updates.value(0).messages.value(0, "?");
            if (letter == QLatin1Char(badToRead)) {
                throw InputError(" not read");
            }
            read += letter;
        });
        try {
            for (char letter = 'a'; letter <= 'z'; ++letter) {
                pipeline.add(QByteArray(1, letter));
            }
            pipeline.finish();
        } catch (const InputError& error) {
            read += error.message();
            pipeline.finish();
        }
        return read;
    }

private slots:
    void readsEveryPieceInOrder() { QCOMPARE(run(0, 0), "abcdefghijklmnopqrstuvwxyz"); }

    void keepsWhatWasDrawnBeforeAnError()
    {
        QCOMPARE(run('c', 0), "abc not drawn");
        QCOMPARE(run('y', 0), "abcdefghijklmnopqrstuvwxy not drawn");
    }

    void readsNothingAfterAnError()
    {
        QCOMPARE(run(0, 'c'), "ab not read");
        QCOMPARE(run('e', 'c'), "ab not read");
    }
};

YENDOR_TEST(PipelineTest)

} // namespace yendor::read

#include "pipelinetest.moc"
