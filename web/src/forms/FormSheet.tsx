import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Form, messageOf, request, useLoaded, type Values } from "../api.ts";
import { unsaved } from "../route.ts";
import { Button } from "../ui/Button.tsx";
import { GameId } from "../ui/game.ts";
import { Awaited, Confirm, Sheet } from "../ui/Sheet.tsx";
import { Fields } from "./Fields.tsx";
import { defaults } from "./values.ts";

/** Fetches the open form again, keeping what has been filled in. */
export const ReloadForm = createContext<(() => Promise<Form | undefined>) | null>(null);

// More than this is worth a question before it is thrown away.
const FEW_CHANGES = 5;
const FEW_CHARACTERS = 60;

interface Props {
  load(): Promise<Form>;
  /** If it throws, the form stays open with the message, and nothing typed is lost. */
  onSubmit(values: Values): Promise<unknown>;
  onClose(): void;
}

export function FormSheet({ load, onSubmit, onClose }: Props) {
  const loaded = useLoaded(load);
  const [draft, setDraft] = useState<Values>();
  const [problem, setProblem] = useState("");
  const [sending, setSending] = useState(false);
  const [leaving, setLeaving] = useState(false);
  const changes = useRef(0);
  const form = loaded.value;
  const values = draft ?? defaults(form?.fields ?? []);
  const entered = Math.abs(
    JSON.stringify(values).length - JSON.stringify(defaults(form?.fields ?? [])).length,
  );
  const precious = !sending && (changes.current > FEW_CHANGES || entered > FEW_CHARACTERS);
  useLayoutEffect(() => {
    if (precious) unsaved.add(changes);
    return () => unsaved.delete(changes);
  }, [precious]);

  async function submit() {
    setSending(true);
    try {
      await onSubmit(values);
      onClose();
    } catch (error) {
      setProblem(messageOf(error));
      setSending(false);
    }
  }
  const footer = form && (
    <>
      {problem && <p class="problem" role="alert">{problem}</p>}
      <Button class="primary" disabled={sending} onClick={submit}>{form.submit}</Button>
    </>
  );
  return (
    <Sheet
      title={form?.title ?? "…"}
      onClose={() => precious ? setLeaving(true) : onClose()}
      footer={footer}
    >
      {leaving && (
        <Confirm
          title="Leave without saving?"
          verb="Discard the changes"
          onConfirm={onClose}
          onClose={() => setLeaving(false)}
        >
          What you have entered here will be lost.
        </Confirm>
      )}
      <Awaited loaded={loaded}>
        {({ fields, note }) => (
          <div class="fields">
            {note && <p class="faint lines">{note}</p>}
            <ReloadForm.Provider value={loaded.reload}>
              <Fields
                fields={fields}
                values={values}
                onChange={(changed) => (changes.current++, setDraft(changed), setProblem(""))}
              />
            </ReloadForm.Provider>
          </div>
        )}
      </Awaited>
    </Sheet>
  );
}

export function ItemSheet(
  { shelf, item = null, onSaved, onClose }: {
    shelf: string;
    item?: string | null;
    onSaved(name: string): unknown;
    onClose(): void;
  },
) {
  const game = useContext(GameId);
  return (
    <FormSheet
      load={() => request("item-form", { game, shelf, item })}
      onSubmit={async (values) => await onSaved(await request("save-item", { game, shelf, item, values }))}
      onClose={onClose}
    />
  );
}
